import Foundation
import RingGeometry
import RingImaging
import RingResults
import RingVideo

/// Frames with their outlines, a slider that steps through them, and buttons that play them. With no script it shows the middle one.
struct FramePlayer {
  /// Frames are left out before any is given fewer bytes than this, under which it would be a blur.
  private static let minFrameBytes: Int = 4000
  /// A frame is not shrunk below this many pixels across, whatever it costs.
  private static let minSidePx: Double = 16
  /// Shrinking aims this much under the budget, so that one try is usually enough.
  private static let shrinkMargin: Double = 0.93

  let shots: [Shot]
  let units: Units
  /// The part to show of a picture of this width and height.
  let crop: (Int, Int) -> PixelRect
  /// That of the chart beside it, if there is one.
  var timeAxis: Axis?
  /// Drawn over each frame.
  var approved: ApprovedMotion?
  /// Whether captions give each outline's size.
  var namesSizes: Bool = true
  /// A frame is stored at most this large: what the page shows, and a little for dense displays.
  var maxBoxPx: (width: Double, height: Double) = (420, 620)

  /// The figure, and the time of the frame that it starts on.
  ///
  /// - Parameter maxBytes: What the pictures may take in the page.
  func html(from footage: any PictureSource, maxBytes: Int) throws(VideoError) -> (
    figure: String, shownTime: Double
  ) {
    let kept: [Shot] = shots.thinned(to: max(maxBytes / Self.minFrameBytes, 2))
    let shown: Int = kept.firstIndex { $0.glitch != nil } ?? kept.count / 2
    var area: PixelRect = PixelRect(x: 0, y: 0, width: 1, height: 1)
    var zoom: Double = 1
    var frames: [String] = []
    var bytesLeft: Int = maxBytes
    try footage.forEachPicture(at: kept.map(\.time)) { (index, picture) throws(VideoError) in
      if index == 0 {
        area = crop(picture.width, picture.height)
        zoom = min(maxBoxPx.width / Double(area.width), maxBoxPx.height / Double(area.height), 1)
      }
      let image: String = try Self.image(
        of: picture, in: area, zoom: &zoom, maxBytes: bytesLeft / (kept.count - index))
      bytesLeft -= image.utf8.count
      frames.append(frame(kept[index], image: image, in: area, isShown: index == shown))
    }
    let buttons: String =
      timeAxis == nil || kept.count < 2
      ? ""
      : #"<p class="play"><button type="button" data-speed="1">Play</button> "#
        + #"<button type="button" data-speed="0.25">Play at ¼ speed</button></p>"#
    let key: String =
      approved == nil ? "" : #"<p class="aside">The dashed purple outline is the approved motion.</p>"#
    let figure: String = """
      <figure><svg class="screen" viewBox="\(area.x) \(area.y) \(area.width) \(area.height)" role="img" \
      aria-label="The recording">
      \(frames.joined(separator: "\n"))
      </svg>
      <input type="range" min="0" max="\(kept.count - 1)" value="\(shown)" aria-label="Frame" autocomplete="off"\
      \(kept.count > 1 ? "" : " disabled")>
      <output>\(caption(of: kept[shown]).xmlEscaped)</output>\(buttons)\(key)</figure>
      """
    return (figure, kept[shown].time)
  }

  /// Lowers `zoom` until the picture fits. It stays lowered, so that sharpness does not flicker.
  private static func image(of picture: Picture, in area: PixelRect, zoom: inout Double, maxBytes: Int)
    throws(VideoError) -> String
  {
    // After a size change mid-stream, a frame may hold only part of the area.
    let visible: PixelRect = area.clipped(toWidth: picture.width, height: picture.height)
    guard !visible.isEmpty else { return "" }
    while true {
      let scaled: RGBImage = try rgbImage(
        of: picture, crop: visible, width: max(Int(Double(visible.width) * zoom), 1),
        height: max(Int(Double(visible.height) * zoom), 1))
      let text: String = Data(try encodeJPEG(scaled)).base64EncodedString()
      let minZoom: Double = minSidePx / Double(max(visible.width, visible.height))
      if text.utf8.count <= maxBytes || zoom <= minZoom {
        return
          #"<image x="\#(visible.x)" y="\#(visible.y)" width="\#(visible.width)" height="\#(visible.height)" "#
          + #"preserveAspectRatio="none" href="data:image/jpeg;base64,\#(text)"/>"#
      }
      zoom = max(
        zoom * shrinkMargin * (Double(max(maxBytes, 0)) / Double(text.utf8.count)).squareRoot(), minZoom)
    }
  }

  private func frame(_ shot: Shot, image: String, in area: PixelRect, isShown: Bool) -> String {
    let pixelPx: Double = max(
      Double(area.width) / maxBoxPx.width, Double(area.height) / maxBoxPx.height)
    func shape(_ pose: Pose) -> String {
      let outline: Pose = pose.outline(in: area, tilePixelPx: pixelPx)
      return
        #"x="\#(SVG.number(outline.x - outline.width / 2))" y="\#(SVG.number(outline.y - outline.height / 2))" "#
        + #"width="\#(SVG.number(outline.width))" height="\#(SVG.number(outline.height))" "#
        + #"rx="\#(SVG.number(outline.cornerRadius))""#
    }
    var outlines: [String] = shot.objects.map { role, pose in
      #"<rect class="halo" \#(shape(pose))/><rect stroke="\#(TrackStyle(role).colour.css)" \#(shape(pose))/>"#
    }
    if let (pose, opacity) = approved?.state(at: shot.time) {
      outlines.append(
        #"<rect class="approved" stroke="\#(TrackStyle.baselineColour.css)" opacity="\#(trimmed(opacity, 2))" \#(shape(pose))/>"#
      )
    }
    let cursor: String =
      timeAxis.map {
        #" data-time="\#(fixed(shot.time, 3))" data-x="\#(SVG.number($0.position(of: shot.time)))""#
      } ?? ""
    return
      #"<g class="frame\#(isShown ? " shown" : "")" data-caption="\#(caption(of: shot).xmlEscaped)"\#(cursor)>"#
      + image + outlines.joined() + "</g>"
  }

  private func caption(of shot: Shot) -> String {
    guard shot.time != Shot.lastFrameTime else { return "The last frame" }
    let places: [String] = shot.objects.map { units.place($0.pose) }
    let seen: String =
      !namesSizes || places.isEmpty && shot.isAtRest
      ? "" : ": " + (places.isEmpty ? "not seen" : places.joined(separator: "; "))
    return "\(fixed(shot.time, 3)) s\(shot.glitch.map { ", \($0.noun)" } ?? "")\(seen)"
  }
}
