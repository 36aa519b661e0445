import RingGeometry
import RingImaging

extension GlitchFinder.Cut {
  /// The band along one side in which two surfaces differ, if they are the same elsewhere.
  ///
  /// - Parameters:
  ///   - old: The object in the earlier frame.
  ///   - new: The object in the later frame.
  ///   - step: The two poses.
  ///   - pictures: The two frames.
  init?(between old: Surface, and new: Surface, along step: Route, in pictures: [Pyramid]) {
    let changes: [Bool?] = new.changes(since: old)
    guard changes.trueShare > InspectionLimits.maxBeyondBandShare,
      let (side, depth) = Self.band(in: changes, of: old)
    else { return nil }

    let index: Int = Glitch.Side.allCases.firstIndex(of: side) ?? 0
    let cellPx: Double = min(step.from.size[index % 2], step.to.size[index % 2]) / Double(old.cellCount)
    let slidCells: Double = abs(step.to.sides[index] - step.from.sides[index]) / cellPx
    let unmoved: [Surface] = pictures.map { Surface(of: step.from, in: $0) { _ in true } }
    let onScreen: [Bool?] = unmoved[1].changes(since: unmoved[0])
    let cells: [Int] = (0..<depth).flatMap { old.line(along: side, depth: $0) }.filter { old.mask[$0] }
    // A bar or a page was there before. What also comes or goes beside the object, as a tap marker does, is no cut.
    guard
      old.line(along: side, depth: -1).map({ onScreen[$0] }).trueShare <= InspectionLimits.maxBesideBandShare
        || slidCells >= 1
    else { return nil }
    // A side that shows stands out from the margin beside it. A hidden one is all bar, or all page.
    self.init(
      side: side, share: Double(depth) / Double(old.cellCount),
      isHiding: new.contrastLevels(at: side) < old.contrastLevels(at: side),
      isInPlace: Double(depth) - slidCells >= Double(InspectionLimits.minBandCells) - 0.5
        && cells.map { onScreen[$0] }.trueShare >= InspectionLimits.minBandShare)
  }

  /// The side, and the depth in cells, that best part the cells which changed from those which did not.
  private static func band(in changes: [Bool?], of surface: Surface) -> (side: Glitch.Side, depth: Int)? {
    var best: (side: Glitch.Side, depth: Int, gain: Int)?
    for side in Glitch.Side.allCases {
      var gain: Int = 0
      for depth in 1...surface.cellCount {
        for cell in surface.line(along: side, depth: depth - 1) {
          gain += changes[cell].map { $0 ? 1 : -1 } ?? 0
        }
        if gain > best?.gain ?? 0 { best = (side, depth, gain) }
      }
    }
    guard let (side, depth, _) = best, min(depth, surface.cellCount - depth) >= InspectionLimits.minBandCells
    else {
      return nil
    }
    func share(_ depths: Range<Int>) -> Double {
      depths.flatMap { surface.line(along: side, depth: $0) }.map { changes[$0] }.trueShare
    }
    // A cut is straight, as a tap marker's rim is not. It runs through a line of cells, which may count either way.
    let isBand: Bool =
      min(share(0..<depth), share(depth - 2..<depth - 1)) >= InspectionLimits.minBandShare
      && max(share(depth + 1..<depth + 2), share(depth + 1..<surface.cellCount))
        <= InspectionLimits.maxBeyondBandShare
    return isBand ? (side, depth) : nil
  }
}
