extension Plane {
  @inline(__always) func row(_ y: Int) -> UnsafePointer<UInt8> { base + y &* stride }

  /// Brings rows into the cache by reading one byte of each cache line.
  ///
  /// A frame fresh from the decoder is in no cache, and a loop that does real work waits for each line in
  /// turn. This one does so little that many lines are on their way at once.
  @inline(never) func warm(rows: StrideTo<Int>) {
    var sum: UInt8 = 0
    for y in rows {
      for line in 0..<(width &+ 63) / 64 { sum &+= row(y)[line &* 64] }
    }
    keep(sum)
  }
}

/// Stops the optimiser from dropping the work that made `value`.
@inline(never) @_optimize(none)
private func keep(_ value: UInt8) {}
