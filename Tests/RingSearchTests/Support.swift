import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import Testing

func findings(
  in frames: some Sequence<Frame>, region: PixelRect? = nil, shapes: Set<Shape> = [.ring],
  threadCount: Int = 1
) -> Findings {
  do {
    return try findTransitions(
      of: [.shapes(shapes)], in: KeptFrames(frames: Array(frames)), region: region, threadCount: threadCount)
  } catch {
    Issue.record(error)
    return Findings()
  }
}

struct KeptFrames: Footage {
  let frames: [Frame]

  func forEachFrame(_ body: (Frame) throws -> Void) throws { try frames.forEach(body) }
}

func judgeElements(_ elements: [NamedElement], in footage: some Footage, threadCount: Int = 1) throws
  -> [ElementFindings]
{
  try findTransitions(of: elements.map(Subject.element), in: footage, threadCount: threadCount).elements
}

func verdicts(in frames: some Sequence<Frame>) -> [Verdict] {
  findings(in: frames).transitions.map(\.verdict)
}

extension Scene {
  /// How the analysis of the frames as drawn differs from the truth.
  var faults: [String] { compare(findings(in: frames(), shapes: shapes)).faults }
}

func spring(at start: Double, duration: Double = 0.4, bounce: Double = 0) -> Curve {
  Curve(kind: .spring, start: start, duration: duration, bounce: bounce)
}

/// A 4:4:4 picture with the given samples.
func picture(width: Int, height: Int, sample: (_ plane: Int, _ x: Int, _ y: Int) -> UInt8) -> Picture {
  PicturePool().picture(width: width, height: height) { plane, output in
    for y in 0..<height {
      for x in 0..<width { output[y * width + x] = sample(plane, x, y) }
    }
  }
}
