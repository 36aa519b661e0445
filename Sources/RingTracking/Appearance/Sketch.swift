import RingImaging
import RingMotion

/// The steps in brightness between the points of a coarse grid over a whole frame.
///
/// A container grows over a page that stays where it is, however that page dims. Boxes that only seem to grow,
/// as when a list scrolls or a page is pushed, have a page around them that moves.
struct Sketch: Sendable {
  private static let side: Int = 32
  /// With fewer points around a box, or with less of the page's contrast left, nothing can be told.
  private static let minPointShare: Float = 0.1
  private static let minEnergyShare: Float = 0.01

  private let spacingPx: SIMD2<Double>
  private let lumas: [UInt8]

  init(of pyramid: Pyramid) {
    let spacingPx: SIMD2<Double> = pyramid.finest.screen.pose.size / Double(Self.side)
    let level: Level = pyramid.level(resolving: Float(spacingPx.min() / 4))
    self.spacingPx = spacingPx
    let step: SIMD2<Float> = SIMD2<Float>(spacingPx) / level.scale
    lumas = level.picture.withColours(count: Self.side * Self.side) {
      (SIMD2(Float($0 % Self.side), Float($0 / Self.side)) + 0.5) * step
    } read: { colours in
      colours.map { UInt8($0.x) }
    }
  }

  /// Up to 1: how well the two frames agree outside these boxes. Nil if too little shows there.
  func agreement(with page: Sketch, outside poses: [Pose]) -> Double? {
    let covered: [SIMD4<Double>] = poses.map {
      $0.sides / SIMD4(lowHalf: spacingPx, highHalf: spacingPx) + SIMD4(-2, -2, 0, 0)
    }
    var (product, ownEnergy, pageEnergy, count): (Float, Float, Float, Float) = (0, 0, 1, 0)
    for row in 0..<Self.side - 1 {
      for column in 0..<Self.side - 1 {
        let (x, y): (Double, Double) = (Double(column), Double(row))
        if covered.contains(where: { x > $0.x && y > $0.y && x < $0.z && y < $0.w }) { continue }
        let (own, other): (SIMD2<Float>, SIMD2<Float>) = (steps(row, column), page.steps(row, column))
        product += (own * other).sum()
        ownEnergy += (own * own).sum()
        pageEnergy += (other * other).sum()
        count += 1
      }
    }
    guard count >= Self.minPointShare * Float(lumas.count),
      ownEnergy > max(Self.minEnergyShare * pageEnergy, count)
    else { return nil }
    return Double(product / (ownEnergy * pageEnergy).squareRoot())
  }

  private func steps(_ row: Int, _ column: Int) -> SIMD2<Float> {
    let index: Int = row * Self.side + column
    return SIMD2(Float(lumas[index + 1]), Float(lumas[index + Self.side])) - Float(lumas[index])
  }
}
