import CFFmpeg

/// Decodes a stream but for its still frames, and proves by pixels that they were still.
///
/// A frame that codes nothing is a blend of the frames around it. Where those two match, it matches
/// them. Where they do not, decoding goes back to the last key frame and takes it in after all.
final class StillFrameSkipper {
  private let sieve: PacketSieve
  private let decoder: Decoder
  private var latest: FrameBuffer?
  private var ready: [DecodedFrame] = []

  /// Nil for a stream with no frames that could be left out.
  init?(stream: VideoStream, decoder: Decoder) {
    guard let sieve: PacketSieve = PacketSieve(stream: stream) else { return nil }
    self.sieve = sieve
    self.decoder = decoder
  }

  /// The next frame in showing order. A skipped one comes as a repeat of the frame before.
  func next() throws(VideoError) -> DecodedFrame? {
    var replayedThrough: Int64?
    while ready.isEmpty {
      guard let frame: FrameBuffer = try decoder.nextFrame(from: sieve.nextPacket) else { return nil }
      let stamp: Int64 = frame.raw.pointee.pts
      if let replayedThrough, stamp <= replayedThrough {
        continue
      } else if accept(frame, after: sieve.heldBack.filter { $0 < stamp && $0 > replayedThrough ?? .min }) {
        sieve.settle(through: stamp)
      } else {
        replayedThrough = latest?.raw.pointee.pts
        sieve.takeBack()
        decoder.restart()
      }
    }
    return ready.removeFirst()
  }

  /// Queues `frame` behind the frames that were `skipped` before it, unless it shows that something changed.
  private func accept(_ frame: FrameBuffer, after skipped: [Int64]) -> Bool {
    var change: FrameChange = .unknown
    if !skipped.isEmpty {
      guard let latest else { return false }
      change = FrameChange(from: latest, to: frame)
      guard change != .unknown else { return false }
      ready += skipped.map { DecodedFrame(buffer: latest, showingTick: $0, change: .identical) }
    }
    ready.append(DecodedFrame(frame, change: change))
    latest = frame
    return true
  }
}
