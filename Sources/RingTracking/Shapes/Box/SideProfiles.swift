import RingImaging

/// The colour steps on short profiles across one side of a box, and the edges that they agree on.
struct SideProfiles {
  /// The profiles on which one line is an edge, a bit for each.
  struct Votes {
    var rising: UInt32 = 0
    var falling: UInt32 = 0
    var coverage: Float = 0
    /// Their mean step, in levels.
    var contrast: Float = 0
  }

  /// Three vectors of 16-bit integers.
  private static let count: Int = 24
  /// Telling a peak takes this many lines on either side of it.
  private static let marginPx: Int = 2

  private let lines: ClosedRange<Int>
  /// For each line and margin, then each profile: the step, with the sign of its luma.
  private let steps: UnsafeMutablePointer<Int16>
  private let votes: UnsafeMutablePointer<Votes>

  /// Lends `body` the profiles that cross `lines` at even intervals of `along`. Axis 0 is for upright lines.
  static func reading<Result>(
    _ picture: Picture, axis: Int, lines: ClosedRange<Int>, along: ClosedRange<Float>,
    body: (SideProfiles) -> Result?
  ) -> Result? {
    // Six more lines are scratch space.
    withUnsafeTemporaryAllocation(of: Int16.self, capacity: (lines.count + 2 * marginPx + 6) * count) {
      steps in
      withUnsafeTemporaryAllocation(of: Votes.self, capacity: lines.count) { votes in
        guard let steps: UnsafeMutablePointer<Int16> = steps.baseAddress,
          let votes: UnsafeMutablePointer<Votes> = votes.baseAddress
        else { return nil }
        let profiles: SideProfiles = SideProfiles(lines: lines, steps: steps + 6 * count, votes: votes)
        profiles.readSteps(of: picture, axis: axis, along: along, scratch: steps)
        // Profiles of a short side are too close to be told apart, so a run takes more of them.
        let runLength: Float = min(Float(count) * 1.5 / (along.upperBound - along.lowerBound), 4)
        for line in lines {
          votes[line - lines.lowerBound] = profiles.vote(
            on: line, spacing: UInt32(runLength.rounded(.up)), scratch: steps)
        }
        return body(profiles)
      }
    }
  }

  subscript(line: Int) -> Votes { votes[line &- lines.lowerBound] }

  /// The other edge of a thin line, if the edge at `line` is one of its two.
  func oppositeEdge(of line: Int) -> Int? {
    let own: Votes = self[line]
    var (best, bestScore): (Int?, Float) = (nil, 0)
    for index in (line - BoxLimits.maxLineWidthPx...line + BoxLimits.maxLineWidthPx).clamped(to: lines) {
      let other: Votes = self[index]
      let opposed: Float =
        Float((own.rising & other.falling | own.falling & other.rising).nonzeroBitCount) / Float(Self.count)
      if 2 * opposed >= own.coverage, opposed * other.contrast > bestScore {
        (best, bestScore) = (index, opposed * other.contrast)
      }
    }
    return best
  }

  /// Anti-aliasing shares a step between two lines in proportion, so the edge is at their centroid.
  func position(ofEdgeAt line: Int) -> Float {
    let (row, voters): (UnsafeMutablePointer<Int16>, UInt32) = (
      row(line), self[line].rising | self[line].falling
    )
    var (moment, mass): (Int, Int) = (0, 0)
    for profile in 0..<Self.count where voters &>> UInt32(profile) & 1 == 1 {
      let sign: Int16 = row[profile].signum()
      let (before, after): (Int16, Int16) = (
        max(sign &* row[profile &- Self.count], 0), max(sign &* row[profile &+ Self.count], 0)
      )
      moment &+= Int(after &- before)
      mass &+= Int(before &+ sign &* row[profile] &+ after)
    }
    return Float(line) + Float(moment) / Float(max(mass, 1))
  }

  @inline(__always) private func row(_ line: Int) -> UnsafeMutablePointer<Int16> {
    steps + (line &- lines.lowerBound &+ Self.marginPx) &* Self.count
  }

  /// `scratch` holds two lines of colours, plane after plane.
  @inline(never) private func readSteps(
    of picture: Picture, axis: Int, along: ClosedRange<Float>, scratch: UnsafeMutablePointer<Int16>
  ) {
    let shifts: SIMD2<Int> = SIMD2(picture.chromaShiftX, picture.chromaShiftY)
    let lastPixel: Int = (axis == 0 ? picture.width : picture.height) - 1
    let (shift, placeShift): (Int, Int) = (shifts[axis], shifts[1 - axis])
    // Places along the side, in 65536ths of a pixel. The last is half an interval short of the end.
    let interval: Int = Int((along.upperBound - along.lowerBound) * 65536) / Self.count
    let firstPlace: Int = Int(along.lowerBound * 65536) + interval / 2
    @inline(__always) func gather(
      _ plane: Plane, at pixel: Int, placeShift: Int, into output: UnsafeMutablePointer<Int16>
    ) {
      let (across, alongside): (Int, Int) = axis == 0 ? (1, plane.stride) : (plane.stride, 1)
      let samples: UnsafePointer<UInt8> = plane.base + pixel &* across
      for profile in 0..<Self.count {
        output[profile] = Int16(
          samples[((firstPlace &+ profile &* interval) &>> (16 &+ placeShift)) &* alongside])
      }
    }
    var (before, after): (UnsafeMutablePointer<Int16>, UnsafeMutablePointer<Int16>) = (
      scratch, scratch + 3 * Self.count
    )
    let firstLine: Int = lines.lowerBound - Self.marginPx
    var chromaPixel: Int = -1
    for line in firstLine - 1...lines.upperBound + Self.marginPx {
      let pixel: Int = min(max(line, 0), lastPixel)
      gather(picture.luma, at: pixel, placeShift: 0, into: after)
      if pixel &>> shift == chromaPixel {
        (after + Self.count).update(from: before + Self.count, count: 2 * Self.count)
      } else {
        chromaPixel = pixel &>> shift
        gather(picture.cb, at: chromaPixel, placeShift: placeShift, into: after + Self.count)
        gather(picture.cr, at: chromaPixel, placeShift: placeShift, into: after + 2 * Self.count)
      }
      if line >= firstLine { Self.subtract(before, from: after, chromaShift: Int16(shift), into: row(line)) }
      swap(&before, &after)
    }
  }

  /// Halved chroma steps on even lines only, so it counts for half. It gives the sign where luma is flat.
  @inline(never) private static func subtract(
    _ before: UnsafePointer<Int16>, from after: UnsafePointer<Int16>, chromaShift: Int16,
    into steps: UnsafeMutablePointer<Int16>
  ) {
    for profile in 0..<count {
      let light: Int16 = after[profile] &- before[profile]
      let blue: Int16 = after[profile &+ count] &- before[profile &+ count]
      let red: Int16 = after[profile &+ 2 &* count] &- before[profile &+ 2 &* count]
      let chroma: Int16 = size(blue) > size(red) ? blue : red
      let total: Int16 = size(light) &+ (size(blue) &+ size(red)) &>> chromaShift
      steps[profile] = (4 &* size(light) >= size(chroma) ? light : chroma) < 0 ? 0 &- total : total
    }
  }

  /// The rule is that of an `EdgeTable`, but milder, and a step the other way does not compete.
  @inline(never) private func vote(on line: Int, spacing: UInt32, scratch peaks: UnsafeMutablePointer<Int16>)
    -> Votes
  {
    let row: UnsafeMutablePointer<Int16> = row(line)
    let (minStep, plainStep): (Int16, Int16) = (
      Int16(BoxLimits.minStepLevels), Int16(BoxLimits.minPlainStepLevels)
    )
    for profile in 0..<Self.count {
      @inline(__always) func step(_ lines: Int) -> Int16 { row[profile &+ lines &* Self.count] }
      let sign: Int16 = step(0) &>> 15 | 1
      let near: Int16 = max(max(sign &* step(-1), sign &* step(1)), 0)
      let (before, after): (Int16, Int16) = (Self.size(step(-2)), Self.size(step(2)))
      let strongest: Int16 = max(max(before, after), max(Self.size(step(-1)), Self.size(step(1))))
      let floor: Int16 = max(
        max(minStep &- min(near, minStep / 2), near &- near &>> 2),
        max(2 &* min(before, after) &+ 1, min(strongest &>> 2, plainStep)))
      // A slope that goes on is a shadow or a gradient.
      let slope: Int16 = max(min(sign &* step(-1), sign &* step(-2)), min(sign &* step(1), sign &* step(2)))
      peaks[profile] = sign &* step(0) >= max(floor, slope &+ slope &>> 2 &+ 1) ? step(0) : 0
    }
    var (rising, falling, sum): (UInt32, UInt32, Int16) = (0, 0, 0)
    for profile in 0..<Self.count { sum &+= Self.size(peaks[profile]) }
    guard sum > 0 else { return Votes() }
    for profile in 0..<Self.count {
      rising |= (peaks[profile] > 0 ? 1 : 0) &<< UInt32(profile)
      falling |= (peaks[profile] < 0 ? 1 : 0) &<< UInt32(profile)
    }
    let contrast: Float = Float(sum) / Float((rising | falling).nonzeroBitCount)
    // Texture makes lone votes, and an edge makes runs of them.
    rising &= rising &<< spacing | rising &>> spacing
    falling &= falling &<< spacing | falling &>> spacing
    return Votes(
      rising: rising, falling: falling,
      coverage: Float((rising | falling).nonzeroBitCount) / Float(Self.count), contrast: contrast)
  }

  /// `abs` checks for overflow, which stops a loop from vectorising.
  @inline(__always) private static func size(_ step: Int16) -> Int16 { max(step, 0 &- step) }
}
