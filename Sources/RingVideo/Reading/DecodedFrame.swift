import CFFmpeg

/// A frame as the file stores it: perhaps on its side, and in any pixel format.
struct DecodedFrame {
  let buffer: FrameBuffer
  /// When the file says to show it, and to decode it, in the stream's time base.
  var showingTick: Int64?
  var decodingTick: Int64?
  var change: FrameChange
  /// How long the file says to show it.
  var durationSeconds: Double?
}

extension DecodedFrame {
  init(_ buffer: FrameBuffer, change: FrameChange = .unknown) {
    func known(_ tick: Int64) -> Int64? { tick == shim_no_timestamp ? nil : tick }
    self.init(
      buffer: buffer, showingTick: known(buffer.raw.pointee.pts),
      decodingTick: known(buffer.raw.pointee.pkt_dts),
      change: change)
  }
}
