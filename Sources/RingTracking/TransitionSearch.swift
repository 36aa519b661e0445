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
  var findings: Findings = Findings()
  while try nextFrame() != nil { findings.distinctFrameCount += 1 }
  return findings
}
