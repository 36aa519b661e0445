/// Part of a picture in a few cells, for comparing pictures whatever their size.
package struct Thumbnail: Sendable {
  private static let side: Int = 12
  /// A picture whose variance is this many levels squared is half noise.
  private static let noiseVariance: Float = 12
  /// Colours within this many levels pass for one.
  private static let sameColourLevels: Float = 20

  /// Y, Cb and Cr, less their means.
  private let cells: [SIMD4<Float>]
  private let mean: SIMD4<Float>
  private let variance: Float

  package var colours: [SIMD4<Float>] { cells.map { $0 + mean } }
  /// 0 for a flat picture, and nearly 1 for a photo.
  package var detail: Double { Double(variance / (variance + Self.noiseVariance)) }

  package init(centrePx: SIMD2<Double>, sizePx: SIMD2<Double>, of picture: Pyramid) {
    let grid = Grid(centrePx: centrePx, sizePx: sizePx, cells: SIMD2(Self.side, Self.side), margin: 0)
    let patch = Patch(grid, of: picture)
    self.init(colours: (0..<patch.cellCount).map { SIMD4(patch[$0], 0) })
  }

  /// The part is given in cells of `patch`.
  package init(centre: SIMD2<Double>, size: SIMD2<Double>, of patch: Patch) {
    let step = SIMD2(Float(size.x), Float(size.y)) / Float(2 * Self.side)
    let corner = SIMD2(Float(centre.x - size.x / 2), Float(centre.y - size.y / 2))
    var colours = [SIMD4<Float>](repeating: .zero, count: Self.side * Self.side)
    for row in 0..<2 * Self.side {
      for column in 0..<2 * Self.side {
        let place: SIMD2<Float> = corner + SIMD2(Float(column) + 0.5, Float(row) + 0.5) * step
        colours[row / 2 * Self.side + column / 2] += SIMD4(patch.colour(at: place), 0) / 4
      }
    }
    self.init(colours: colours)
  }

  private init(colours: [SIMD4<Float>]) {
    let mean: SIMD4<Float> = colours.reduce(.zero, +) / Float(colours.count)
    self.mean = mean
    cells = colours.map { $0 - mean }
    variance = Self.covariance(cells, cells)
  }

  /// From -1 to 1. It ignores dimming, and is 0 for a flat picture.
  package func correlation(with other: Thumbnail) -> Double {
    Double(
      Self.covariance(cells, other.cells)
        / ((variance + Self.noiseVariance) * (other.variance + Self.noiseVariance)).squareRoot())
  }

  /// Lin's concordance: 1 for the very same picture, even a flat one, and less for another colour or contrast.
  package func concordance(with other: Thumbnail) -> Double {
    let shift: SIMD4<Float> = mean - other.mean
    return Double(
      (2 * Self.covariance(cells, other.cells) + Self.noiseVariance)
        / (variance + other.variance + (shift * shift).sum() + Self.noiseVariance))
  }

  /// The share of the cells that have about the same colour in both, whatever lies over the others.
  package func sharedColour(with other: Thumbnail) -> Double {
    let count: Int = cells.indices.count { index in
      let step: SIMD4<Float> = cells[index] + mean - other.cells[index] - other.mean
      return (step * step).sum() < Self.sameColourLevels * Self.sameColourLevels
    }
    return Double(count) / Double(cells.count)
  }

  private static func covariance(_ first: [SIMD4<Float>], _ second: [SIMD4<Float>]) -> Float {
    // Two sums do not wait for each other. There is an even number of cells.
    var (even, odd): (SIMD4<Float>, SIMD4<Float>) = (.zero, .zero)
    for index in stride(from: 0, to: first.count, by: 2) {
      even += first[index] * second[index]
      odd += first[index &+ 1] * second[index &+ 1]
    }
    return (even + odd).sum() / Float(first.count)
  }
}
