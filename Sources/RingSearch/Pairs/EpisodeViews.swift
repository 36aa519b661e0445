import RingGeometry
import RingImaging
import RingJudge

/// What all the pairs of one episode are measured on. Each view is made when it is first needed.
final class EpisodeViews {
  /// Change is mapped on about this many cells. A cell counts from the first many levels, and in full at the second.
  private static let cellCount: Double = 3000
  private static let changeLevels: (none: Float, full: Float) = (5, 25)

  let episode: Episode
  /// The episode's frames, and those round it.
  let window: [TimedPyramid]
  /// Before and after.
  let pictures: [Pyramid]
  private let frames: [TimedPyramid]
  private let grid: Grid

  private lazy var patches: [Patch] = frames.map { Patch(grid, of: $0.pyramid) }
  /// The share of the episode's change that each frame has made.
  private lazy var progress: [Double] = {
    let totals: [Double] = zip(patches, patches.dropFirst()).reduce(into: [0]) { totals, step in
      totals.append(totals[totals.count - 1] + Double(Self.changes(from: step.0, to: step.1).reduce(1e-3, +)))
    }
    return totals.map { $0 / totals[totals.count - 1] }
  }()
  private lazy var wholeChange: [Float] = Self.changes(from: patches[0], to: patches[frames.count - 1])
  /// Where the first motion changes the picture before, and the last the picture after.
  private lazy var edgeChanges: [(cells: [Float], total: Float)] = [
    (0, progress.firstIndex { $0 > PairLimits.edgeChangeShare }),
    (frames.count - 1, progress.lastIndex { $0 < 1 - PairLimits.edgeChangeShare }),
  ].map { still, moving in
    let cells: [Float] = Self.changes(from: patches[still], to: patches[moving ?? 0])
    return (cells, cells.reduce(1, +))
  }

  var screen: Pose { pictures[0].screen }

  /// Nil if the episode has but one frame.
  init?(of episode: Episode, in window: [TimedPyramid]) {
    (self.episode, self.window, frames) = (episode, window, window.during(episode.span))
    guard frames.count >= 2 else { return nil }
    pictures = [frames[0].pyramid, frames[frames.count - 1].pyramid]
    let sizePx: SIMD2<Double> = pictures[0].sizePx
    let stepPx: Double = (sizePx.x * sizePx.y / Self.cellCount).squareRoot()
    grid = Grid(
      originPx: .zero, cellPx: SIMD2(repeating: stepPx), columns: max(Int(sizePx.x / stepPx), 1),
      rows: max(Int(sizePx.y / stepPx), 1))
  }

  /// When the frame is shown at which the motion turns back, if it ends much where it began. A header that collapses as
  /// its list scrolls is at rest there, though the screen never is.
  var turn: ClosedRange<Double>? {
    func distance(_ first: Int, _ second: Int) -> Float {
      Self.changes(from: patches[first], to: patches[second]).reduce(0, +)
    }
    let last: Int = frames.count - 1
    guard episode.pauseTimes.isEmpty, last >= PairLimits.minTurnFrameCount else { return nil }
    let distances: [Float] = frames.indices.map { min(distance($0, 0), distance($0, last)) }
    guard let furthest: Float = distances.max(), furthest > PairLimits.minTurnRatio * distance(0, last) else {
      return nil
    }
    func speed(_ index: Int) -> Double {
      Double(distance(index - 1, index + 1)) / (frames[index + 1].time - frames[index - 1].time + 1e-3)
    }
    return (1..<last).filter { Double(distances[$0]) >= PairLimits.stayingShare * Double(furthest) }.map {
      ($0, speed($0))
    }
    .min { $0.1 < $1.1 }.map { frames[$0.0].time...frames[$0.0 + 1].time }
  }

  /// Some frames between the two, spread evenly over the change.
  var middleFrames: [TimedPyramid] {
    let count: Int = PairLimits.middleFrameCount
    let indices: [Int] = (0..<count).compactMap { step in
      progress.firstIndex { $0 >= (Double(step) + 0.5) / Double(count) }
    }
    return Set(indices).sorted().filter { $0 > 0 && $0 < frames.count - 1 }.map { frames[$0] }
  }

  /// From 0 to 1: how nearly the first motion, or the last, changes a pose and nothing else.
  func focus(on pose: Pose, at end: Int) -> Double {
    let (sum, count): (Float, Float) = sum(
      of: edgeChanges[end].cells, in: pose.inset(by: -PairLimits.firstStepShare * pose.size.min()))
    return Double(sum / (edgeChanges[end].total * count).squareRoot())
  }

  /// From 0 to 1: how much of a pose differs between the pictures before and after.
  func changedShare(of pose: Pose) -> Double {
    let (sum, count): (Float, Float) = sum(of: wholeChange, in: pose)
    return Double(sum / count)
  }

  /// With the number of the pose's cells, which is 1 at least.
  private func sum(of cells: [Float], in pose: Pose) -> (Float, Float) {
    let sides = SIMD4<Int>(pose.sides / grid.cellPx.x, rounding: .toNearestOrEven)
    let area = PixelRect(x: sides.x, y: sides.y, width: sides.z - sides.x, height: sides.w - sides.y)
      .clipped(toWidth: grid.columns, height: grid.rows)
    let sum: Float = (area.y..<area.maxY).reduce(0) { sum, row in
      cells[row * grid.columns + area.x..<row * grid.columns + area.maxX].reduce(sum, +)
    }
    return (sum, Float(max(area.width * area.height, 1)))
  }

  /// From 0 to 1 for each cell.
  private static func changes(from old: Patch, to new: Patch) -> [Float] {
    let (count, (none, full)): (Int, (Float, Float)) = (old.cellCount, changeLevels)
    // With no check of bounds in it, the compiler vectorises the loop.
    func fill(
      _ changes: UnsafeMutableBufferPointer<Float>, old: UnsafePointer<Float>, new: UnsafePointer<Float>
    ) {
      for cell in 0..<count {
        func step(inPlane plane: Int) -> Float {
          abs(old[cell &+ plane &* count] - new[cell &+ plane &* count])
        }
        let levels: Float = step(inPlane: 0) + step(inPlane: 1) + step(inPlane: 2) - none
        changes[cell] = min(max(levels, 0) / (full - none), 1)
      }
    }
    return Array(unsafeUninitializedCapacity: count) { changes, filled in
      fill(changes, old: old.samples, new: new.samples)
      filled = count
    }
  }
}
