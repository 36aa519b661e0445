import RingGeometry
import RingImaging
import RingVideo

/// A small picture of one frame, to draw on in the pixels that were searched.
struct Tile {
  private(set) var image: RGBImage
  private let scale: Double

  init(of level: Level, longSidePx: Double = 400) throws {
    let picture: Picture = level.picture
    let (width, height): (Double, Double) = (
      Double(picture.width) * Double(level.scale), Double(picture.height) * Double(level.scale)
    )
    scale = longSidePx / max(width, height)
    image = try rgbImage(
      of: picture, crop: PixelRect(x: 0, y: 0, width: picture.width, height: picture.height),
      width: max(Int((width * scale).rounded()), 1), height: max(Int((height * scale).rounded()), 1))
  }

  mutating func outline(_ pose: Pose, colour: RGBColour, lineWidthPx: Double = 2) {
    image.strokeRoundedRectangle(
      centre: point(pose), sizePx: (pose.width * scale, pose.height * scale),
      cornerRadiusPx: pose.cornerRadius * scale, lineWidthPx: lineWidthPx, colour: colour)
  }

  private func point(_ pose: Pose) -> PixelPoint { PixelPoint(x: pose.x * scale, y: pose.y * scale) }
}
