import RingImaging
import RingMotion

/// Finds and judges every transition in a stream of frames.
///
/// - Parameters:
///   - region: The part of each frame to look at. Results stay in the whole frame's pixels.
///   - threadCount: How many frames may be searched at once. It never changes the result.
///   - nextFrame: Gives the frames in time order, then nil. It is called on the caller's thread.
package func findTransitions(
  region: PixelRect? = nil, threadCount: Int, nextFrame: () throws -> Frame?
) rethrows -> Findings {
  // Chroma is shared by pairs of pixels, so a region starts on even ones.
  let area: PixelRect? = region.map {
    let (left, top): (Int, Int) = (max($0.x, 0) & ~1, max($0.y, 0) & ~1)
    return PixelRect(x: left, y: top, width: $0.maxX - left, height: $0.maxY - top)
  }
  var findings: Findings = Findings()
  var pipeline: FramePipeline?
  func finishPipeline(at time: Double?) {
    if let part: Findings = pipeline?.finish(at: time) {
      findings.append(part, shiftedByX: area?.x ?? 0, y: area?.y ?? 0)
    }
    pipeline = nil
  }
  // Leaving by an error must not leave threads at work.
  defer { finishPipeline(at: nil) }
  while let frame: Frame = try nextFrame() {
    let whole: PixelRect = PixelRect(x: 0, y: 0, width: frame.picture.width, height: frame.picture.height)
    let rect: PixelRect = (area ?? whole).clipped(toWidth: whole.width, height: whole.height)
    // A new size, as when the device turns, is a new screen: no ring goes from the one to the other.
    if pipeline?.frameSize != whole { finishPipeline(at: frame.time) }
    guard min(rect.width, rect.height) >= DetectionLimits.shortestSidePx else { continue }
    pipeline = pipeline ?? FramePipeline(frameSize: whole, threadCount: threadCount)
    pipeline?.add(Frame(time: frame.time, picture: frame.picture.cropped(to: rect)))
  }
  finishPipeline(at: nil)
  findings.transitions.sort { ($0.start, $0.from.y, $0.from.x) < ($1.start, $1.from.y, $1.from.x) }
  findings.rests.sort { ($0.start, $0.pose.y, $0.pose.x) < ($1.start, $1.pose.y, $1.pose.x) }
  return findings
}
