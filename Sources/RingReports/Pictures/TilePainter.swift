import RingImaging
import RingMotion
import RingVideo

/// Draws frames at one size, with their objects outlined and a caption beneath.
struct TilePainter {
  static let paper: RGBColour = RGBColour.white
  private static let border: RGBColour = RGBColour(hex: 0xC4CAD1)
  private static let ink: RGBColour = RGBColour(hex: 0x1F2328)
  private static let outlineWidthPx: Double = 2.5
  /// A white edge keeps an outline visible on a screen of its own colour.
  private static let haloWidthPx: Double = 4.5
  /// The outline stands off by this share of the radius, and a little more, so as not to hide the ring.
  private static let standOffShare: Double = 0.08
  private static let standOffPx: Double = 4

  let width: Int
  private let pictureHeight: Int
  private let crop: PixelRect
  /// Tile pixels for each pixel of the recording.
  private let zoom: Double
  private let lettering: Lettering
  private let units: Units

  var height: Int { pictureHeight + Int(lettering.heightPx * 2.6) }

  init(crop: PixelRect, fitting box: (width: Int, height: Int), units: Units) {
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
      let centre: PixelPoint = PixelPoint(
        x: (pose.x - Double(crop.x)) * zoom, y: (pose.y - Double(crop.y)) * zoom)
      let radiusPx: Double = pose.radius * zoom * (1 + Self.standOffShare) + Self.standOffPx
      screen.strokeCircle(centre: centre, radiusPx: radiusPx, lineWidthPx: Self.haloWidthPx, colour: .white)
      screen.strokeCircle(
        centre: centre, radiusPx: radiusPx, lineWidthPx: Self.outlineWidthPx, colour: TrackStyle(role).colour)
    }
    drawBorder(on: &screen)
    var tile: RGBImage = RGBImage(width: width, height: height, filledWith: Self.paper)
    tile.paste(screen, x: 0, y: 0)
    drawCaption(of: shot, on: &tile)
    return tile
  }

  /// Without it, a light screen would run into the paper.
  private func drawBorder(on screen: inout RGBImage) {
    let (right, bottom): (Double, Double) = (Double(screen.width) - 0.5, Double(screen.height) - 0.5)
    let corners: [PixelPoint] = [(0.5, 0.5), (right, 0.5), (right, bottom), (0.5, bottom), (0.5, 0.5)].map(
      PixelPoint.init)
    for (start, end) in zip(corners, corners.dropFirst()) {
      screen.strokePath([start, end], lineWidthPx: 1, colour: Self.border)
    }
  }

  /// The time on the left. On the right each object's diameter, after a dot of its colour.
  private func drawCaption(of shot: Shot, on tile: inout RGBImage) {
    let sizePx: Double = lettering.heightPx
    let top: Double = Double(pictureHeight) + sizePx * 0.8
    lettering.draw(seconds(shot.time), at: PixelPoint(x: sizePx / 2, y: top), colour: Self.ink, on: &tile)
    var left: Double = Double(width) - sizePx / 2
    for (index, object) in shot.objects.reversed().enumerated() {
      let diameter: Double = object.pose.diameter
      let text: String = index == 0 ? units.length(diameter) : fixed(units.converted(diameter), 0)
      left -= lettering.widthPx(of: text)
      lettering.draw(text, at: PixelPoint(x: left, y: top), colour: Self.ink, on: &tile)
      let dot: PixelPoint = PixelPoint(x: left - sizePx * 0.8, y: top + sizePx / 2)
      tile.strokePath([dot], lineWidthPx: sizePx * 0.9, colour: TrackStyle(object.role).colour)
      left -= sizePx * 2
    }
  }
}
