import RingGeometry
import RingImaging
import RingResults
import RingVideo

/// Draws frames at one size, with their objects outlined and a caption beneath.
struct TilePainter {
  /// What stands beside the time.
  enum Captions {
    case time
    /// Every object's diameter, in one row.
    case diameters
    /// Each of this many objects' width and height, in a row of its own.
    case sizeRows(Int)
  }

  static let paper: RGBColour = RGBColour.white
  private static let border: RGBColour = RGBColour(hex: 0xC4CAD1)
  private static let ink: RGBColour = RGBColour(hex: 0x1F2328)
  private static let outlineWidthPx: Double = 2.5
  /// A white edge keeps an outline visible on a screen of its own colour.
  private static let haloWidthPx: Double = 4.5
  /// From one row of a caption to the next, in digit heights.
  private static let rowPitch: Double = 1.6

  let width: Int
  private let pictureHeight: Int
  private let crop: PixelRect
  /// Tile pixels for each pixel of the recording.
  private let zoom: Double
  private let lettering: Lettering
  private let units: Units
  private let captions: Captions

  var height: Int {
    let extraRows: Int = if case .sizeRows(let count) = captions { max(count - 1, 0) } else { 0 }
    return pictureHeight + Int(lettering.heightPx * (2.6 + Self.rowPitch * Double(extraRows)))
  }

  init(crop: PixelRect, fitting box: (width: Int, height: Int), units: Units, captions: Captions) {
    self.captions = captions
    self.crop = crop
    self.units = units
    zoom = min(Double(box.width) / Double(crop.width), Double(box.height) / Double(crop.height))
    width = max(Int((Double(crop.width) * zoom).rounded()), 1)
    pictureHeight = max(Int((Double(crop.height) * zoom).rounded()), 1)
    // The longest caption, a time and two sizes, is about this many digit heights wide.
    lettering = Lettering(heightPx: min(Double(width) / 20, 13))
  }

  func tile(of picture: Picture, shot: Shot) throws(VideoError) -> RGBImage {
    var screen: RGBImage = RGBImage(width: width, height: pictureHeight, filledWith: Self.paper)
    // After a size change mid-stream, a frame may hold only part of the crop.
    let visible: PixelRect = crop.clipped(toWidth: picture.width, height: picture.height)
    if !visible.isEmpty {
      let image: RGBImage = try rgbImage(
        of: picture, crop: visible, width: max(width * visible.width / crop.width, 1),
        height: max(pictureHeight * visible.height / crop.height, 1))
      screen.paste(image, x: 0, y: 0)
    }
    for (role, pose) in shot.objects {
      let outline: Pose = pose.outline(in: crop, tilePixelPx: 1 / zoom).scaled(by: zoom)
      let centre: PixelPoint = PixelPoint(
        x: (outline.x - Double(crop.x)) * zoom, y: (outline.y - Double(crop.y)) * zoom)
      for (widthPx, colour) in [(Self.haloWidthPx, .white), (Self.outlineWidthPx, TrackStyle(role).colour)] {
        screen.strokeRoundedRectangle(
          centre: centre, sizePx: (outline.width, outline.height), cornerRadiusPx: outline.cornerRadius,
          lineWidthPx: widthPx, colour: colour)
      }
    }
    drawBorder(on: &screen, isAlarm: shot.glitch != nil)
    if let glitch: Glitch.Kind = shot.glitch { drawTag(glitch.rawValue, on: &screen) }
    var tile: RGBImage = RGBImage(width: width, height: height, filledWith: Self.paper)
    tile.paste(screen, x: 0, y: 0)
    drawCaption(of: shot, on: &tile)
    return tile
  }

  /// Without it, a light screen would run into the paper.
  private func drawBorder(on screen: inout RGBImage, isAlarm: Bool) {
    let (right, bottom): (Double, Double) = (Double(screen.width) - 0.5, Double(screen.height) - 0.5)
    let corners: [PixelPoint] = [(0.5, 0.5), (right, 0.5), (right, bottom), (0.5, bottom), (0.5, 0.5)].map(
      PixelPoint.init)
    for (start, end) in zip(corners, corners.dropFirst()) {
      screen.strokePath(
        [start, end], lineWidthPx: isAlarm ? 6 : 1, colour: isAlarm ? TrackStyle.glitchColour : Self.border)
    }
  }

  /// A glitch's name, in the top left corner.
  private func drawTag(_ name: String, on screen: inout RGBImage) {
    let sizePx: Double = lettering.heightPx
    let ends: [PixelPoint] = [0, sizePx + lettering.widthPx(of: name)].map {
      PixelPoint(x: $0, y: sizePx * 1.2)
    }
    screen.strokePath(ends, lineWidthPx: sizePx * 2.4, colour: TrackStyle.glitchColour)
    lettering.draw(name, at: PixelPoint(x: sizePx, y: sizePx * 0.7), colour: .white, on: &screen)
  }

  /// The time on the left. On the right each object's size, after a dot of its colour.
  private func drawCaption(of shot: Shot, on tile: inout RGBImage) {
    let sizePx: Double = lettering.heightPx
    let top: Double = Double(pictureHeight) + sizePx * 0.8
    let right: Double = Double(width) - sizePx / 2
    lettering.draw(seconds(shot.time), at: PixelPoint(x: sizePx / 2, y: top), colour: Self.ink, on: &tile)
    switch captions {
    case .time:
      break
    case .diameters:
      var end: Double = right
      for (index, (role, pose)) in shot.objects.reversed().enumerated() {
        let text: String = index == 0 ? units.length(pose.diameter) : fixed(units.converted(pose.diameter), 0)
        drawSize(text, of: role, endingAt: PixelPoint(x: end, y: top), on: &tile)
        end -= lettering.widthPx(of: text) + sizePx * 2
      }
    case .sizeRows:
      for (row, (role, pose)) in shot.objects.enumerated() {
        let end: PixelPoint = PixelPoint(x: right, y: top + Double(row) * sizePx * Self.rowPitch)
        drawSize(units.size(pose), of: role, endingAt: end, on: &tile)
      }
    }
  }

  private func drawSize(
    _ text: String, of role: Track.Role, endingAt end: PixelPoint, on tile: inout RGBImage
  ) {
    let sizePx: Double = lettering.heightPx
    let left: Double = end.x - lettering.widthPx(of: text)
    lettering.draw(text, at: PixelPoint(x: left, y: end.y), colour: Self.ink, on: &tile)
    let dot: PixelPoint = PixelPoint(x: left - sizePx * 0.8, y: end.y + sizePx / 2)
    tile.strokePath([dot], lineWidthPx: sizePx * 0.9, colour: TrackStyle(role).colour)
  }
}
