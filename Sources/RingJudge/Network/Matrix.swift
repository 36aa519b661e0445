/// Rows of numbers, one for each cell of a grid. Sums are taken in a fixed order, so they round alike everywhere.
package struct Matrix: Sendable {
  package private(set) var values: [Float]
  package let width: Int

  var rowCount: Int { values.count / width }
  var rectified: Matrix { Matrix(values: values.map { max($0, 0) }, width: width) }
  var means: [Float] { folded(by: +).map { $0 / Float(rowCount) } }

  package subscript(row: Int, column: Int) -> Float { values[row * width + column] }

  /// Each column reduced to one number.
  func folded(by combine: (Float, Float) -> Float) -> [Float] {
    (0..<width).map { column in (1..<rowCount).reduce(self[0, column]) { combine($0, self[$1, column]) } }
  }

  /// The largest numbers of each of `count` groups of rows.
  func maxima(count: Int, group: (Int) -> Int) -> Matrix {
    var maxima = [Float](repeating: -.infinity, count: count * width)
    for row in 0..<rowCount {
      let start: Int = group(row) * width
      for column in 0..<width { maxima[start + column] = max(maxima[start + column], self[row, column]) }
    }
    return Matrix(values: maxima, width: width)
  }

  /// Adds one of the other's rows to each row.
  mutating func add(_ other: Matrix, row otherRow: (Int) -> Int) {
    for row in 0..<rowCount {
      let start: Int = otherRow(row) * width
      for column in 0..<width { values[row * width + column] += other.values[start + column] }
    }
  }

  /// For each cell of a grid of so many columns, the rows of the cells at `offsets` from it. Those outside are zero.
  func neighbours(at offsets: [SIMD2<Int>], columns: Int) -> Matrix {
    var gathered: [Float] = []
    gathered.reserveCapacity(values.count * offsets.count)
    for cell in 0..<rowCount {
      for offset in offsets {
        let other: Int = cell + offset.y * columns + offset.x
        if (0..<columns).contains(cell % columns + offset.x), (0..<rowCount).contains(other) {
          gathered += values[other * width..<(other + 1) * width]
        } else {
          gathered += repeatElement(0, count: width)
        }
      }
    }
    return Matrix(values: gathered, width: width * offsets.count)
  }
}
