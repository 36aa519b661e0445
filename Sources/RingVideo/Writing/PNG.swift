import RingImaging

/// The bytes of a PNG file of `image`.
package func encodePNG(_ image: RGBImage) throws(VideoError) -> [UInt8] {
  setUpFFmpeg()
  let frame: FrameBuffer = try FrameBuffer(image)
  let encoder: Encoder = try Encoder(
    name: "png", layout: frame.layout, ticksPerSecond: 1, options: ["pred": "mixed"])
  let packets: [Packet] = try encoder.encode(frame) + encoder.encode(nil)
  return packets.flatMap { Array($0.bytes) }
}
