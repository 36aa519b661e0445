import RingImaging

/// The colour edges that rays from a centre cross squarely, in a level's own pixels.
struct RayFan {
  struct Crossing {
    var position: SIMD2<Float>
    /// The change of colour on the way out.
    var step: YCbCr
    var strength: Float

    /// A weak edge is placed less surely. Past this strength, more adds nothing.
    var rimPoint: RimPoint { RimPoint(position: position, weight: min(strength, 60)) }
  }

  struct Ray {
    var direction: SIMD2<Float>
    /// Its part of `crossings`, innermost first.
    var crossings: Range<Int>
  }

  /// Only those rays whose part of the rim is on screen.
  private(set) var rays: [Ray] = []
  private(set) var crossings: [Crossing] = []
  /// With those that are off screen.
  let rayCount: Int

  private static let directionsByCount: [[SIMD2<Float>]] = (0...RingLimits.rayCounts.upperBound / 4).map {
    SIMD2<Float>.directions(count: 4 * $0)
  }

  /// Casts rays around `rim`, and reads each from `radii.lowerBound` to `radii.upperBound`.
  /// A sparse fan has the fewest rays. A smeared ray reads the mean of a sector around it.
  init(in picture: Picture, around rim: Circle, radii: ClosedRange<Float>, isSparse: Bool, isSmeared: Bool) {
    let wanted: Int = isSparse ? 0 : Int(min(2 * .pi * rim.radius / RingLimits.raySpacingPx, 1e4))
    let limits: ClosedRange<Int> = RingLimits.rayCounts
    let directions: [SIMD2<Float>] = Self.directionsByCount[
      min(max(wanted, limits.lowerBound), limits.upperBound) / 4]
    rayCount = directions.count
    rays.reserveCapacity(rayCount)
    crossings.reserveCapacity(4 * rayCount)
    let first: Float = max(radii.lowerBound - 3, 0)
    let length: Int = max(Int(radii.upperBound - first), 0) + 5
    let size: SIMD2<Float> = SIMD2(Float(picture.width), Float(picture.height))
    withUnsafeTemporaryAllocation(of: YCbCr.self, capacity: length) { profile in
      for direction in directions {
        let onRim: SIMD2<Float> = rim.centre + direction * rim.radius
        guard onRim.x > 1, onRim.y > 1, onRim.x < size.x - 1, onRim.y < size.y - 1 else { continue }
        let start: SIMD2<Float> = rim.centre + direction * first
        if isSmeared {
          Self.readSector(
            of: picture, centre: rim.centre, direction: direction, firstRadius: first, into: profile)
        } else {
          picture.colours(from: start, step: direction, into: profile)
        }
        let firstCrossing: Int = crossings.count
        findCrossings(in: profile, from: start, direction: direction)
        weedCrossings(from: firstCrossing, direction: direction, in: isSmeared ? nil : picture)
        rays.append(Ray(direction: direction, crossings: firstCrossing..<crossings.count))
      }
    }
  }

  /// The ray's crossing that is nearest to `outline`, if it is within `tolerancePx`.
  func crossing(of ray: Ray, on outline: Circle, tolerancePx: Float) -> Crossing? {
    var best: Crossing?
    var leastError: Float = tolerancePx
    for index in ray.crossings {
      let error: Float = abs((crossings[index].position - outline.centre).length - outline.radius)
      if error < leastError { (best, leastError) = (crossings[index], error) }
    }
    return best
  }

  private static func readSector(
    of picture: Picture, centre: SIMD2<Float>, direction: SIMD2<Float>, firstRadius: Float,
    into mean: UnsafeMutableBufferPointer<YCbCr>
  ) {
    let count: Int = RingLimits.raysPerSector
    mean.initialize(repeating: .zero)
    withUnsafeTemporaryAllocation(of: YCbCr.self, capacity: mean.count) { profile in
      for index in 0..<count {
        let turn: Float = RingLimits.sectorRadians * ((Float(index) + 0.5) / Float(count) - 0.5)
        let slanted: SIMD2<Float> = direction + SIMD2(-direction.y, direction.x) * turn
        let step: SIMD2<Float> = slanted / slanted.length
        picture.colours(from: centre + step * firstRadius, step: step, into: profile)
        for place in mean.indices { mean[place] += profile[place] / Float(count) }
      }
    }
  }

  private mutating func findCrossings(
    in profile: UnsafeMutableBufferPointer<YCbCr>, from start: SIMD2<Float>, direction: SIMD2<Float>
  ) {
    @inline(__always) func step(_ index: Int) -> YCbCr { profile[index &+ 1] - profile[index &- 1] }
    let least: Float = RingLimits.leastRayStep * RingLimits.leastRayStep
    var next: YCbCr = step(2)
    var after: Float = step(1).dot(next)
    for index in 2..<profile.count - 2 {
      let (here, before): (YCbCr, Float) = (next, after)
      next = step(index &+ 1)
      // Neighbours count only as far as they go the same way, so a thin line's two edges stay apart.
      after = next.dot(here)
      let energy: Float = here.dot(here)
      guard energy >= max(least, after), energy > before else { continue }
      let (inner, outer): (Float, Float) = (max(before, 0), max(after, 0))
      let offset: Float = 0.5 * (outer - inner) / (2 * energy - inner - outer)
      crossings.append(
        Crossing(
          position: start + direction * (Float(index) + offset), step: here, strength: energy.squareRoot()))
    }
  }

  /// Drops the ringing beside strong edges and, given the picture, edges that cross the ray at a slant.
  private mutating func weedCrossings(from first: Int, direction: SIMD2<Float>, in picture: Picture?) {
    var kept: Int = first
    var previous: Crossing?
    for index in first..<crossings.count {
      let crossing: Crossing = crossings[index]
      defer { previous = crossing }
      func overshadows(_ other: Crossing?) -> Bool {
        guard let other else { return false }
        return crossing.strength < RingLimits.ringingShare * other.strength
          && (crossing.position - other.position).length < RingLimits.ringingReachPx
      }
      if overshadows(previous) || overshadows(index + 1 < crossings.count ? crossings[index + 1] : nil) {
        continue
      }
      if let picture {
        let (x, y): (Float, Float) = (crossing.position.x, crossing.position.y)
        let alongRim: YCbCr =
          picture.colour(x: x - direction.y, y: y + direction.x)
          - picture.colour(x: x + direction.y, y: y - direction.x)
        guard alongRim.length < RingLimits.mostSlant * crossing.strength else { continue }
      }
      crossings[kept] = crossing
      kept += 1
    }
    crossings.removeLast(crossings.count - kept)
  }
}
