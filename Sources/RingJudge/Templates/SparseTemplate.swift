import CKernels
import RingImaging

/// A few of a template's edges as whole numbers, to be tried at every place of a coarse grid.
struct SparseTemplate {
  /// With these units, the sums of this many taps fit 16 bits, and so do their differences.
  private static let tapUnit: Float = 7
  private static let maxTaps: Int = 96

  let points: [Template.Point]
  /// The cell of each point, from the element's top left cell.
  let offsets: [SIMD2<Int>]
  /// The sum that the template's own picture would give.
  let fullSum: Double
  private let weights: [SIMD2<Float>]

  init(_ template: Template) {
    let edges: [Template.Point] = template.points.filter {
      ($0.direction * $0.direction).sum() >= AlignmentLimits.minEdge
    }
    // Thinning gives about as many as it is asked for, so it is asked for fewer than fit.
    points = Array(Template.thinned(edges, to: Self.maxTaps * 5 / 6).prefix(Self.maxTaps))
    let half: SIMD2<Float> = SIMD2(Float(template.cells.x), Float(template.cells.y)) / 2
    offsets = points.map {
      SIMD2(Int(($0.place.x + half.x).rounded(.down)), Int(($0.place.y + half.y).rounded(.down)))
    }
    weights = points.map {
      SIMD2(($0.direction.x * Self.tapUnit).rounded(), ($0.direction.y * Self.tapUnit).rounded())
    }
    let sum: Float = zip(weights, points).reduce(0) { $0 + ($1.0 * $1.1.direction).sum() }
    fullSum = max(Double(sum) * Double(kernel_field_unit), 1)
  }

  /// - Parameter corner: The cell of the grid on which the element's top left cell lies at the first place.
  func taps(from corner: SIMD2<Int>, gridColumns: Int) -> [KernelTap] {
    zip(offsets, weights).map { offset, weight in
      let pair = SIMD2(Int8(weight.x), Int8(weight.y))
      return KernelTap(
        cell: Int32((corner.y + offset.y) * gridColumns + corner.x + offset.x),
        weights: SIMD4(lowHalf: pair, highHalf: pair))
    }
  }
}

/// An edge field in bytes, to correlate taps with.
struct RoundedField {
  private let columns: Int
  private let bytes: [UInt8]

  init(_ field: EdgeField) {
    let cellCount: Int = field.columns * field.rows
    var bytes = [UInt8](repeating: 0, count: 2 * (cellCount + Int(kernel_correlation_block)))
    kernels.roundField(field.directions, cellCount, &bytes)
    (columns, self.bytes) = (field.columns, bytes)
  }

  /// The sum over the taps at each of `places.x` by `places.y` places, row after row.
  func sums(of taps: [KernelTap], places: SIMD2<Int>) -> [Int16] {
    let count: Int = places.x * places.y
    return Array(unsafeUninitializedCapacity: count + Int(kernel_correlation_block)) { sums, filled in
      guard let output: UnsafeMutablePointer<Int16> = sums.baseAddress else { return }
      kernels.correlate(bytes, columns, taps, taps.count, places.x, places.y, output)
      filled = count
    }
  }
}

extension [[Int16]] {
  /// The highest of the sums at each place, and 0 at least.
  var highest: [Int16] {
    var highest = [Int16](repeating: 0, count: self[0].count)
    for sums in self {
      highest.withUnsafeMutableBufferPointer { highest in
        sums.withUnsafeBufferPointer { sums in
          for place in highest.indices { highest[place] = Swift.max(highest[place], sums[place]) }
        }
      }
    }
    return highest
  }
}
