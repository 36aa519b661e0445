import RingImaging
import RingMotion
import RingResults
import RingTracking
import RingVideo

/// What one read of a recording found, before any expectation is applied.
struct Analysis: Sendable {
  var findings: Findings
  /// In pixels. If the size changes mid-stream, it is the one that the first transition was measured in.
  var width: Int
  var height: Int
  /// Frames inside the time window.
  var frameCount: Int
  var durationSeconds: Double?
  var damage: String?
}

extension Analysis {
  /// - Parameter progress: Told the share of the recording that has been read, when its length is known.
  init(
    of source: VideoSource, settings: Settings, threadCount: Int, progress: (Double) -> Void
  ) throws(InputError) {
    try settings.validateWindow()
    self = try allowingForStretch(findings: \.findings) { stretch throws(InputError) in
      try Analysis(
        of: source, settings: settings, stretch: stretch, threadCount: threadCount, progress: progress)
    }
  }

  private init(
    of source: VideoSource, settings: Settings, stretch: Double, threadCount: Int, progress: (Double) -> Void
  ) throws(InputError) {
    do {
      let reader: VideoReader = try VideoReader(
        source: source, from: settings.fromSeconds, to: settings.toSeconds, threadCount: threadCount,
        skipsStillFrames: true)
      let startSeconds: Double = settings.fromSeconds ?? 0
      let endSeconds: Double? = [settings.toSeconds, reader.durationSeconds].compactMap { $0 }.min()
      var sizes: [(since: Double, width: Int, height: Int)] = []
      let findings: Findings = try findTransitions(
        region: settings.region, shapes: (settings.shapes ?? .rings).shapes, stretch: stretch,
        threadCount: threadCount
      ) {
        // The size can change mid-stream, so the region may miss only some of the frames.
        while let frame: Frame = try reader.nextFrame() {
          if let endSeconds, endSeconds > startSeconds {
            progress((frame.time - startSeconds) / (endSeconds - startSeconds))
          }
          let picture: Picture = frame.picture
          if settings.region?.clipped(toWidth: picture.width, height: picture.height).isEmpty == true {
            continue
          }
          if sizes.last?.width != picture.width || sizes.last?.height != picture.height {
            sizes.append((frame.time, picture.width, picture.height))
          }
          return frame
        }
        return nil
      }
      if let region: PixelRect = settings.region, sizes.isEmpty, reader.frameCount > 0 {
        throw InputError(
          "the region \(region.x),\(region.y),\(region.width),\(region.height) lies outside the "
            + "\(reader.width)x\(reader.height) picture. Give x,y,w,h in pixels from the top left corner.")
      }
      let shownSeconds: Double = findings.transitions.first?.end ?? startSeconds
      let size: (since: Double, width: Int, height: Int) =
        sizes.last { $0.since <= shownSeconds } ?? sizes.first ?? (0, reader.width, reader.height)
      self.init(
        findings: findings, width: size.width, height: size.height, frameCount: reader.frameCount,
        durationSeconds: reader.durationSeconds, damage: reader.damage)
    } catch {
      throw error as? InputError ?? InputError((error as? VideoError)?.message ?? "\(error)")
    }
  }
}
