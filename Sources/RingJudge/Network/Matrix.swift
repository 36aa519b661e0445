/// Rows of numbers, one for each cell of a grid. Sums are taken in a fixed order, so they round alike everywhere.
package struct Matrix: Sendable {
  package private(set) var values: [Float]
  package let width: Int

  var rowCount: Int { values.count / width }
  var rectified: Matrix {
    var result: Matrix = self
    result.values.withUnsafeMutableBufferPointer { for index in $0.indices { $0[index] = max($0[index], 0) } }
    return result
  }
  var means: [Float] { folded(by: +).map { $0 / Float(rowCount) } }

  package subscript(row: Int, column: Int) -> Float { values[row * width + column] }

  /// Each column reduced to one number.
  func folded(by combine: (Float, Float) -> Float) -> [Float] {
    (0..<width).map { column in (1..<rowCount).reduce(self[0, column]) { combine($0, self[$1, column]) } }
  }

  /// The largest numbers of each of `count` groups of rows.
  func maxima(count: Int, group: (Int) -> Int) -> Matrix {
    var maxima = [Float](repeating: -.infinity, count: count * width)
    for row in 0..<rowCount { combine(row: row, into: &maxima, at: group(row), by: max) }
    return Matrix(values: maxima, width: width)
  }

  /// Adds one of the other's rows to each row.
  mutating func add(_ other: Matrix, row otherRow: (Int) -> Int) {
    for row in 0..<rowCount { other.combine(row: otherRow(row), into: &values, at: row, by: +) }
  }

  /// For each cell of a grid of so many columns, the rows of the cells at `offsets` from it. Those outside are zero.
  func neighbours(at offsets: [SIMD2<Int>], columns: Int) -> Matrix {
    var gathered = [Float](repeating: 0, count: values.count * offsets.count)
    let rows: Range<Int> = 0..<rowCount
    for cell in rows {
      let column: Int = cell % columns
      for (index, offset) in offsets.enumerated() {
        let other: Int = cell + offset.y * columns + offset.x
        guard (0..<columns).contains(column + offset.x), rows.contains(other) else { continue }
        combine(row: other, into: &gathered, at: cell * offsets.count + index) { $1 }
      }
    }
    return Matrix(values: gathered, width: width * offsets.count)
  }

  /// With no check of bounds in it, the compiler vectorises the loop.
  @inline(__always) private func combine(
    row: Int, into target: inout [Float], at targetRow: Int, by combine: (Float, Float) -> Float
  ) {
    let (start, targetStart): (Int, Int) = (row * width, targetRow * width)
    values.withUnsafeBufferPointer { values in
      target.withUnsafeMutableBufferPointer { target in
        for column in 0..<width {
          target[targetStart &+ column] = combine(target[targetStart &+ column], values[start &+ column])
        }
      }
    }
  }
}
