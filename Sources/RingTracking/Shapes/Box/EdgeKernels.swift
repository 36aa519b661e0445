import RingImaging

/// The loops behind `EdgeTable`. Each runs along memory over narrow integers, so that it vectorises.
enum EdgeKernels {
  /// `keepPeaks` reads this many lines on either side.
  static let reach: Int = 6

  /// The mean of every four rows.
  @inline(never)
  static func averageRows(of plane: Plane, into output: UnsafeMutablePointer<UInt8>) {
    let (width, stride): (Int, Int) = (plane.width, plane.stride)
    for cell in 0..<plane.height / 4 {
      let (rows, means): (UnsafePointer<UInt8>, UnsafeMutablePointer<UInt8>) = (
        plane.base + 4 * cell * stride, output + cell * width
      )
      for x in 0..<width {
        let sum: UInt16 =
          UInt16(rows[x]) &+ UInt16(rows[x &+ stride]) &+ UInt16(rows[x &+ 2 &* stride])
          &+ UInt16(rows[x &+ 3 &* stride])
        means[x] = UInt8(truncatingIfNeeded: sum &>> 2)
      }
    }
  }

  /// The mean of every four columns.
  @inline(never)
  static func averageColumns(of plane: Plane, into output: UnsafeMutablePointer<UInt8>) {
    let cellCount: Int = plane.width / 4
    for y in 0..<plane.height {
      let (row, means): (UnsafeRawPointer, UnsafeMutablePointer<UInt8>) = (
        UnsafeRawPointer(plane.base + y * plane.stride), output + y * cellCount
      )
      for cell in 0..<cellCount {
        let four: UInt32 = row.loadUnaligned(fromByteOffset: 4 &* cell, as: UInt32.self)
        let pairs: UInt32 = (four & 0x00FF_00FF) &+ ((four &>> 8) & 0x00FF_00FF)
        means[cell] = UInt8(truncatingIfNeeded: (pairs &+ (pairs &>> 16)) &>> 2)
      }
    }
  }

  /// Adds each sample's difference from the one `stride` before it. The sums stop at 255.
  @inline(never)
  static func addSteps(
    of samples: UnsafePointer<UInt8>, stride: Int, to sums: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    for index in 0..<count {
      let (before, after): (UInt8, UInt8) = (samples[index &- stride], samples[index])
      sums[index] &+= min(max(before, after) &- min(before, after), ~sums[index])
    }
  }

  /// Copies the steps that are edges, and writes 0 for the rest. Lines are `stride` apart.
  ///
  /// An edge is about the largest step within one line, and may be shared with the next. It is well over
  /// the texture on its quieter side, and over the ringing that compression leaves beside a stronger edge.
  @inline(never)
  static func keepPeaks(
    of steps: UnsafePointer<UInt8>, stride: Int, into peaks: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    for index in 0..<count {
      @inline(__always) func step(_ lines: Int) -> UInt8 { steps[index &+ lines &* stride] }
      let near: UInt8 = max(step(-1), step(1))
      let before: UInt8 = max(max(step(-2), step(-3)), step(-4))
      let after: UInt8 = max(max(step(2), step(3)), step(4))
      let far: UInt8 = max(max(step(-5), step(5)), max(step(-6), step(6)))
      let overNoise: UInt8 = BoxLimits.minStepLevels &- min(near, BoxLimits.minStepLevels / 4)
      let overTexture: UInt8 = 2 &* min(min(before, after), 126) &+ 2
      let overRinging: UInt8 = max(max(before, after) &>> 2, far &>> 3)
      let floor: UInt8 = max(max(overNoise, near &- near &>> 2), max(overTexture, overRinging))
      peaks[index] = step(0) >= floor ? step(0) : 0
    }
  }
}
