import RingImaging

/// The size and length of a recording, as `VideoReader` defines them.
package struct RecordingFacts: Sendable {
  package let width: Int
  package let height: Int
  package let frameCount: Int
  package let durationSeconds: Double?
  package let damage: String?

  fileprivate init(of reader: VideoReader) {
    (width, height, frameCount) = (reader.width, reader.height, reader.frameCount)
    (durationSeconds, damage) = (reader.durationSeconds, reader.damage)
  }
}

/// A recording, or the part of it between two times. It can be read once.
package final class RecordingFootage: Footage {
  package typealias Window = (fromSeconds: Double?, toSeconds: Double?)

  /// The picture's size is known at once, and the rest when the frames have been read.
  package private(set) var facts: RecordingFacts
  /// It is let go after the reading, as a decoder holds many frames.
  private var reader: VideoReader?
  private let window: Window
  private let progress: (Double) -> Void

  /// - Parameter progress: Told the share that has been read, when the length is known.
  package init(
    source: VideoSource, window: Window = (nil, nil), threadCount: Int,
    progress: @escaping (Double) -> Void = { _ in }
  ) throws(VideoError) {
    let reader = try VideoReader(
      source: source, from: window.fromSeconds, to: window.toSeconds, threadCount: threadCount,
      skipsStillFrames: true)
    (self.reader, self.window, self.progress, facts) = (reader, window, progress, RecordingFacts(of: reader))
  }

  package func forEachFrame(_ body: (Frame) throws -> Void) throws {
    guard let reader: VideoReader = reader.take() else { preconditionFailure("a recording is decoded once") }
    defer { facts = RecordingFacts(of: reader) }
    let startSeconds: Double = window.fromSeconds ?? 0
    let endSeconds: Double? = [window.toSeconds, facts.durationSeconds].compactMap { $0 }.min()
    while let frame: Frame = try reader.nextFrame() {
      if let endSeconds, endSeconds > startSeconds {
        progress((frame.time - startSeconds) / (endSeconds - startSeconds))
      }
      try body(frame)
    }
  }
}
