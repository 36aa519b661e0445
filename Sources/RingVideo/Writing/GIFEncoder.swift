import CFFmpeg
import RingImaging

/// Makes a looping GIF. It keeps its pictures until the end, to choose one palette for them all.
package final class GIFEncoder {
  private static let ticksPerSecond: Int32 = 100
  /// Browsers show a frame with a shorter delay for 0.1 s, and GIF cannot store a longer one.
  private static let delayTicks: ClosedRange<Double> = 2...65_535

  private let layout: FrameLayout
  private var images: [RGBImage] = []
  private var delays: [Int64] = []

  package init(width: Int, height: Int) {
    layout = FrameLayout(width: width, height: height, format: AV_PIX_FMT_PAL8)
  }

  /// Appends a picture of the encoder's size, to be shown for `delaySeconds`.
  package func add(_ image: RGBImage, delaySeconds: Double) {
    let ticks: Double = (delaySeconds * Double(Self.ticksPerSecond)).rounded()
    images.append(image)
    delays.append(Int64(min(max(Self.delayTicks.lowerBound, ticks), Self.delayTicks.upperBound)))
  }

  /// The bytes of the file.
  package func finish() throws(VideoError) -> [UInt8] {
    guard let lastDelay: Int64 = delays.last,
      images.allSatisfy({ $0.width == layout.width && $0.height == layout.height })
    else { throw VideoError(message: "a GIF needs pictures, all of \(layout.width)x\(layout.height)") }
    setUpFFmpeg()
    let palette: Palette = Palette(for: images)
    let encoder: Encoder = try Encoder(name: "gif", layout: layout, ticksPerSecond: Self.ticksPerSecond)
    let muxer: Muxer = try Muxer(format: "gif", encoder: encoder, options: ["final_delay": "\(lastDelay)"])
    var tick: Int64 = 0
    for (image, delay) in zip(images, delays) {
      let frame: FrameBuffer = try indexed(image, palette: palette)
      frame.raw.pointee.pts = tick
      tick += delay
      for packet in try encoder.encode(frame) {
        packet.raw.pointee.duration = delay
        try muxer.write(packet)
      }
    }
    for packet in try encoder.encode(nil) { try muxer.write(packet) }
    return try muxer.finish()
  }

  /// No dithering: flat colours stay flat, and what did not change costs nothing in the next frame.
  private func indexed(_ image: RGBImage, palette: Palette) throws(VideoError) -> FrameBuffer {
    let frame: FrameBuffer = try FrameBuffer(layout)
    for y in 0..<image.height {
      let row: UnsafeMutablePointer<UInt8> = frame.row(y)
      for x in 0..<image.width {
        row[x] = palette.number(ofPixelAt: 3 * (y * image.width + x), in: image.bytes)
      }
    }
    // The spare entries are transparent, which the encoder uses for pixels that stay as they were.
    let table: [UInt32] =
      palette.colours + repeatElement(0, count: Int(AVPALETTE_COUNT) - palette.colours.count)
    UnsafeMutableRawPointer(frame.row(0, ofPlane: 1)).copyMemory(from: table, byteCount: Int(AVPALETTE_SIZE))
    return frame
  }
}
