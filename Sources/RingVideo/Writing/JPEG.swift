import CFFmpeg
import RingImaging

/// On FFmpeg's scale of 2 to 31. Thin outlines stay clean at a fraction of a PNG's size.
private let quantiser: String = "4"

/// The bytes of a JPEG file of `image`.
package func encodeJPEG(_ image: RGBImage) throws(VideoError) -> [UInt8] {
  setUpFFmpeg()
  let frame: FrameBuffer = try FrameBuffer(
    FrameLayout(width: image.width, height: image.height, format: AV_PIX_FMT_YUV420P))
  try Scaler().convert(
    FrameBuffer(image), into: frame, colour: ColourEncoding(matrix: AVCOL_SPC_BT470BG, isFullRange: true))
  let encoder: Encoder = try Encoder(
    name: "mjpeg", layout: frame.layout, ticksPerSecond: 1,
    options: ["color_range": "pc", "qmin": quantiser, "qmax": quantiser, "flags": "+bitexact"])
  let packets: [Packet] = try encoder.encode(frame) + encoder.encode(nil)
  return packets.flatMap { Array($0.bytes) }
}
