import CKernels
import Foundation
import RingImaging
import RingScenes
import Testing

struct FieldKernelTests {
  /// The mean under a triangle about `middle`, with the plane's last samples repeated.
  static func weights(middle: Float, cell: Float, count: Int) -> [(index: Int, weight: Float)] {
    let radius = max(cell, 1)
    let raw = (Int(middle - radius) - 2...Int(middle + radius) + 2).map {
      ($0, max(radius - abs(Float($0) + 0.5 - middle), 0))
    }
    let total = raw.reduce(0) { $0 + $1.1 }
    return raw.map { (min(max($0.0, 0), count - 1), $0.1 / total) }
  }

  @Test(arguments: Build.allCases, TestPicture.Layout.awkward.indices)
  func aGridIsResampledWhereverItLies(build: Build, index: Int) {
    let picture = TestPicture.noise(TestPicture.Layout.awkward[index])
    let plane = picture.luma
    var random = SeededRandom(seed: index)
    for trial in 0..<40 {
      // Some grids lie partly or wholly off the plane, and some on its very samples.
      var origin = SIMD2<Float>(SIMD2(random.number(in: -90...150), random.number(in: -60...70)))
      var cell = SIMD2<Float>(SIMD2(random.number(in: 0.3...9), random.number(in: 0.3...5)))
      if trial % 4 == 0 { (origin, cell) = (origin.rounded(.down), .one) }
      let grid = KernelGrid(
        origin: origin, cell: cell, columns: random.integer(in: 1..<21), rows: random.integer(in: 1..<20))
      let cellCount = grid.columns * grid.rows
      var scratch = [Float](repeating: .nan, count: grid.scratchCount + 1)
      var output = [Float](repeating: -1, count: 2 * cellCount + Int(kernel_lanes))
      build.kernels.resamplePlanes([plane.forKernels, plane.forKernels], 2, grid, &scratch, &output)
      #expect(scratch[grid.scratchCount].isNaN && output[..<cellCount] == output[cellCount..<2 * cellCount])
      for place in 0..<grid.columns * grid.rows {
        let middle =
          origin + cell * SIMD2(Float(place % grid.columns) + 0.5, Float(place / grid.columns) + 0.5)
        var expected: Float = 0
        for (y, down) in Self.weights(middle: middle.y, cell: cell.y, count: plane.height) {
          for (x, across) in Self.weights(middle: middle.x, cell: cell.x, count: plane.width) {
            expected += down * across * Float(plane.base[y * plane.stride + x])
          }
        }
        // The rows' weights are whole 256ths, and the noise has steps of up to 255 levels.
        #expect(abs(output[place] - expected) < 2)
      }
      #expect(output.last == -1)
    }
    withExtendedLifetime(picture) {}
  }

  @Test(arguments: [0.0, 30, 45, 90, 135], [Float(3), -3])
  func aFieldGivesAnEdgesDoubledAngleWhateverItsPolarity(degrees: Double, levelsPerCell: Float) {
    let normal = SIMD2(Float(cos(degrees * .pi / 180)), Float(sin(degrees * .pi / 180)))
    let field = EdgeField(
      Patch(
        columns: 13, rows: 7,
        luma: (0..<13 * 7).map {
          128 + levelsPerCell * (SIMD2(Float($0 % 13), Float($0 / 13)) * normal).sum()
        }))
    let expected = SIMD2(normal.x * normal.x - normal.y * normal.y, 2 * normal.x * normal.y) * 9 / 13
    for cell in 0..<13 * 7 {
      let isInner = (1..<12).contains(cell % 13) && (1..<6).contains(cell / 13)
      #expect(length(field.directions[cell] - (isInner ? expected : .zero)) < 1e-3)
      #expect(abs(field.strengths[cell] - (isInner ? 3 : 0)) < 1e-3)
    }
  }

  @Test func bothBuildsFindTheSameField() {
    var random = SeededRandom(seed: 2)
    let planes = (0..<3 * 11 * 9 + 8).map { _ in Float(random.integer(in: 0..<256)) }
    let fields = Build.allCases.map { build in
      var (directions, strengths) = (
        [SIMD2<Float>](repeating: .zero, count: 107), [Float](repeating: 0, count: 107)
      )
      build.kernels.findField(planes, 11, 9, 4, &directions, &strengths)
      return directions.flatMap { [$0.x, $0.y] } + strengths
    }
    #expect(fields[0] == fields[1] && fields[0].contains { $0 != 0 })
  }
}
