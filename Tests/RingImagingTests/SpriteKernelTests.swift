import CKernels
import Foundation
import RingScenes
import Testing

struct SpriteKernelTests {
  private static let (columns, rows, noise) = (21, 13, Float(2))

  /// The sums as a plain loop takes them.
  private static func reference(
    samples: [SIMD4<Float>], page: [SIMD4<Float>], seen: [SIMD4<Float>], placement: KernelPlacement
  ) -> [Float] {
    func cover(_ place: SIMD2<Float>, _ sides: SIMD4<Float>) -> Float {
      let shares = (0..<4).map { side -> Float in
        let depth = min(max(sides[side] - place[side % 2], -1), 1)
        return 0.5 + depth - depth * abs(depth) / 2
      }
      return (shares[2] - shares[0]) * (shares[3] - shares[1])
    }
    func sample(_ place: SIMD2<Float>, part: Int) -> SIMD4<Float> {
      let at = (placement.middle + place * placement.toSamples).clamped(
        lowerBound: .zero, upperBound: SIMD2(Float(columns), Float(rows)) - 1.001)
      return [SIMD2(0, 0), SIMD2(1, 0), SIMD2(0, 1), SIMD2(1, 1)].reduce(.zero) { sum, step in
        let cell = SIMD2<Int>(at, rounding: .down) &+ step
        let weight = (1 - abs(at.x - Float(cell.x))) * (1 - abs(at.y - Float(cell.y)))
        return sum + weight * samples[2 * (cell.y * columns + cell.x) + part]
      }
    }
    var cells: [(seen: SIMD4<Float>, own: SIMD4<Float>, sureness: Float)] = []
    for row in placement.top..<placement.bottom {
      for column in placement.left..<placement.right {
        let at = placement.corner + SIMD2(Float(column), Float(row))
        let place =
          at.x * SIMD2(placement.cosine, -placement.sine) + at.y * SIMD2(placement.sine, placement.cosine)
        let (whole, shown) = (cover(place, placement.whole), cover(place, placement.shown))
        guard shown > 0 else { continue }
        let lift = sample(place, part: 0)
        let own = lift * SIMD4(1, 1, 1, 0) + whole * (sample(place, part: 1) - page[row * columns + column])
        cells.append((seen[row * columns + column], own * shown / whole, lift.w))
      }
    }
    func sum(_ value: (_ seen: SIMD4<Float>, _ own: SIMD4<Float>) -> Float) -> Float {
      cells.reduce(0) { $0 + $1.sureness * value($1.seen, $1.own) }
    }
    func levels(_ colour: SIMD4<Float>) -> Float {
      ((colour * colour).sum() + noise * noise).squareRoot() - noise
    }
    let opacity = min(sum { ($0 * $1).sum() } / sum { ($1 * $1).sum() }, 1)
    let unsureGain = cells.reduce(Float(0)) {
      $0 + (1 - $1.sureness) * max(levels($1.seen) - levels($1.seen - opacity * $1.own), 0)
    }
    return [
      opacity, sum { _, _ in 1 }, sum { seen, _ in levels(seen) }, sum { levels($1) },
      sum { levels(opacity * $1) }, sum { levels($0 - opacity * $1) }, unsureGain,
    ]
  }

  @Test(arguments: [(turn: Float(0), hiddenCells: Float(0)), (0, 2.6), (0.4, 0)])
  func bothBuildsLayASpriteAsAPlainLoopDoes(turn: Float, hiddenCells: Float) {
    var random = SeededRandom(seed: 7)
    func colours(_ count: Int, sureness: (Int) -> Bool = { _ in false }) -> [SIMD4<Float>] {
      (0..<count).map { index in
        let levels = (0..<4).map { _ in Float(random.number(in: 0...60)) }
        return SIMD4(levels[0], levels[1], levels[2], sureness(index) ? levels[3] / 60 : 0)
      }
    }
    let count = Self.columns * Self.rows
    let samples = colours(2 * count) { $0 % 2 == 0 }
    let (page, seen) = (colours(count + Int(kernel_lanes)), colours(count + Int(kernel_lanes)))
    var placement = KernelPlacement(
      left: 2, top: 1, right: Self.columns, bottom: Self.rows, corner: SIMD2(-12.3, -6.6), cosine: cos(turn),
      sine: sin(turn), whole: SIMD4(-8.2, -4, 8.2, 4), shown: SIMD4(-8.2 + hiddenCells, -4, 8.2, 4),
      toSamples: SIMD2(1.3, 1.7), middle: SIMD2(10, 6))
    func sums(
      _ build: Build, _ samples: UnsafePointer<SIMD4<Float>>, _ page: UnsafePointer<SIMD4<Float>>,
      _ seen: UnsafePointer<SIMD4<Float>>
    ) -> [Float] {
      var sprite = KernelSprite(samples: samples, columns: Self.columns, rows: Self.rows)
      var view = KernelView(page: page, difference: seen, columns: Self.columns)
      var scratch = Array(repeating: KernelLanes(), count: 4 * 3 * Self.rows)
      let own = build.kernels.overlaySprite(&sprite, &placement, &view, Self.noise, &scratch)
      return [own.opacity, own.sureness, own.seen, own.solid, own.expected, own.missed, own.unsureGain]
    }
    let found = Build.allCases.map { sums($0, samples, page, seen) }
    #expect(found[0] == found[1])
    for (own, expected) in zip(
      found[0], Self.reference(samples: samples, page: page, seen: seen, placement: placement))
    {
      #expect(expected > 0 && abs(own / expected - 1) < 1e-3)
    }
  }
}
