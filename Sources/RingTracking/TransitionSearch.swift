import RingImaging
import RingMotion

/// Finds and judges every transition in a stream of frames.
///
/// - Parameters:
///   - region: The part of each frame to look at. Results stay in the whole frame's pixels.
///   - shapes: The kinds of element to look for.
///   - stretch: A circle's width over its height in the frames.
///   - threadCount: How many frames may be searched at once. It never changes the result.
///   - parameters: The thresholds, for tests to vary.
///   - trace: Given what each stage found, to explain a miss.
///   - nextFrame: Gives the frames in time order, then nil. It is called on the caller's thread.
package func findTransitions(
  region: PixelRect? = nil, shapes: Set<Shape> = [.ring], stretch: Double = 1, threadCount: Int,
  parameters: TrackingParameters = TrackingParameters(), trace: Trace? = nil, nextFrame: () throws -> Frame?
) rethrows -> Findings {
  var findings: Findings = Findings()
  var watch: StretchWatch = StretchWatch()
  var search: (viewport: Viewport, pipeline: FramePipeline)?
  func finishSearch(at time: Double?) {
    if let (viewport, pipeline) = search.take() {
      findings.append(pipeline.finish(at: time), mappedBy: viewport.poseInFrame)
    }
  }
  // Leaving by an error must not leave threads at work.
  defer { finishSearch(at: nil) }
  let pool: PicturePool = PicturePool()
  while let frame: Frame = try nextFrame() {
    let viewport: Viewport? = Viewport(of: frame.picture, region: region, stretch: stretch)
    // A new size, as when the device turns, is a new screen: no element goes from the one to the other.
    if search?.viewport != viewport { finishSearch(at: frame.time) }
    guard let viewport else { continue }
    if stretch == 1 { watch.look(at: frame) }
    search =
      search ?? (
        viewport,
        FramePipeline(shapes: shapes, threadCount: threadCount, parameters: parameters, trace: trace)
      )
    search?.pipeline.add(Frame(time: frame.time, picture: viewport.picture(of: frame.picture, pool: pool)))
  }
  finishSearch(at: nil)
  findings.suspectedStretch = watch.stretch == 1 ? nil : watch.stretch
  findings.transitions.sort { ($0.start, $0.from.y, $0.from.x) < ($1.start, $1.from.y, $1.from.x) }
  findings.rests.sort { ($0.start, $0.pose.y, $0.pose.x) < ($1.start, $1.pose.y, $1.pose.x) }
  return findings
}

/// Searches once, and again with the picture put right if it seems stretched.
///
/// An oval in a photo looks the same as a stretched ring, so the second search counts only if it judges more.
package func allowingForStretch<Result, Failure>(
  findings: (Result) -> Findings, _ search: (_ stretch: Double) throws(Failure) -> Result
) throws(Failure) -> Result {
  func judgedCount(_ result: Result) -> Int {
    findings(result).transitions.count { $0.verdict != .inconclusive }
  }
  let first: Result = try search(1)
  guard let stretch: Double = findings(first).suspectedStretch else { return first }
  let second: Result = try search(stretch)
  return judgedCount(second) > judgedCount(first) ? second : first
}
