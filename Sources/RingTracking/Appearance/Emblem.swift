import RingImaging
import RingMotion

/// The one letter or icon on a plain box, looked at closely.
///
/// On a `Face` it is a blot like any other, yet it alone tells two tiles of one colour apart.
struct Emblem {
  private static let searchSide: Int = 32
  private static let side: Int = 10
  /// It covers no more of its box than this, and is no more oblong than the second.
  private static let maxAreaShare: Float = 0.2
  private static let maxAspect: Float = 2.5
  /// A smaller one, in the picture's own pixels, is too blurred to be told from another.
  private static let minSidePx: Float = 14
  /// It reaches about this many standard deviations from its middle.
  private static let reach: Float = 2
  /// One letter at two sizes correlates far better than this, and two letters seldom do.
  private static let minCorrelation: Float = 0.5

  /// How far each cell's colour is from the box's own, about the mean of that.
  private let cells: [Float]

  /// Nil if the box has none, or more than that.
  init?(on pose: Pose, in level: Level, parameters: TrackingParameters) {
    func grid(_ side: Int, centre: SIMD2<Float>, size: SIMD2<Float>) -> [SIMD2<Float>] {
      (0..<side * side).map {
        centre + ((SIMD2(Float($0 % side), Float($0 / side)) + 0.5) / Float(side) - 0.5) * size
      }
    }
    let points: [SIMD2<Float>] = grid(
      Self.searchSide, centre: SIMD2(pose.centre), size: SIMD2(pose.inset(by: pose.cornerRadius / 2).size))
    let colours: [YCbCr] = points.map(level.colour)
    let ground: YCbCr = colours.sorted { $0.x < $1.x }[colours.count / 2]
    let marked: [SIMD2<Float>] = points.indices.filter {
      (colours[$0] - ground).length > parameters.colourToleranceLevels
    }.map {
      points[$0]
    }
    let count: Float = Float(marked.count)
    let inkedCount: Int = colours.count { ($0 - ground).length > parameters.noiseLevels }
    guard marked.count >= Self.side, Float(inkedCount) < Self.maxAreaShare * Float(points.count) else {
      return nil
    }
    let middle: SIMD2<Float> = marked.reduce(.zero, +) / count
    let spread: SIMD2<Float> = (marked.reduce(.zero) { $0 + ($1 - middle) * ($1 - middle) } / count)
      .squareRoot()
    guard spread.max() < Self.maxAspect * spread.min(),
      2 * Self.reach * spread.max() < Float(pose.size.min()),
      2 * Self.reach * spread.min() > Self.minSidePx * level.scale
    else { return nil }
    let inks: [Float] = grid(Self.side, centre: middle, size: 2 * Self.reach * spread).map {
      (level.colour(at: $0) - ground).length
    }
    let mean: Float = inks.reduce(0, +) / Float(inks.count)
    cells = inks.map { $0 - mean }
  }

  func differs(from other: Emblem) -> Bool {
    func product(_ first: Emblem, _ second: Emblem) -> Float {
      zip(first.cells, second.cells).map(*).reduce(0, +)
    }
    return product(self, other) < Self.minCorrelation
      * (product(self, self) * product(other, other)).squareRoot()
  }
}
