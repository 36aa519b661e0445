import RingImaging

/// A circular edge that is worth measuring.
struct Proposal {
  /// In the frame's pixels.
  var outline: Circle
  /// The scale of the level on which it was seen.
  var scale: Float
  /// How much of its on-screen rim has edges, from 0 to 1.
  var share: Float
}

/// Proposes circles from the edges of one level. It keeps its buffers from one call to the next.
final class CircleProposer {
  private let edges: EdgeFinder = EdgeFinder()
  private let votes: CentreVotes = CentreVotes()
  private var facing: [EdgePoint] = []
  private var radiusCounts: [Float] = []

  /// `area` is in the level's pixels.
  func proposals(on level: Level, in area: PixelRect, bands: [VoteBand]) -> [Proposal] {
    edges.findEdges(in: level.picture, rect: area, leastStep: RingLimits.leastEdgeStep)
    guard !edges.points.isEmpty else { return [] }
    votes.enrol(edges.points)
    var proposals: [Proposal] = []
    for band in bands where Float(max(area.width, area.height)) > band.radiiPx.lowerBound {
      for rough in votes.centres(in: area, band: band) {
        guard let centre: SIMD2<Float> = sharpen(rough, band: band) else { continue }
        for radius in likelyRadii(around: centre, band: band) {
          if let proposal: Proposal = propose(Circle(centre: centre, radius: radius), on: level) {
            proposals.append(proposal)
          }
        }
      }
    }
    return proposals
  }

  /// Moves a centre to where the edges' normals meet, and leaves in `facing` the edges that face it.
  private func sharpen(_ rough: SIMD2<Float>, band: VoteBand) -> SIMD2<Float>? {
    let (nearest, farthest): (Float, Float) = (
      max(band.radiiPx.lowerBound - band.cellPx, 2), band.radiiPx.upperBound + band.cellPx
    )
    edges.gatherPoints(
      facing: rough, distancesPx: nearest...farthest, slackPx: band.cellPx, sine: RingLimits.facingSine,
      into: &facing)
    var centre: SIMD2<Float> = rough
    for round in 0..<3 {
      let cutoffPx: Float = band.cellPx * (round == 0 ? 1.8 : 1.2)
      var (xx, xy, yy, xMiss, yMiss): (Float, Float, Float, Float, Float) = (0, 0, 0, 0, 0)
      for point in facing {
        let (x, y): (Float, Float) = (point.normalY, -point.normalX)
        let miss: Float = (point.x - centre.x) * x + (point.y - centre.y) * y
        let closeness: Float = max(1 - miss * miss / (cutoffPx * cutoffPx), 0)
        let weight: Float = closeness * closeness
        (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y)
        (xMiss, yMiss) = (xMiss + weight * x * miss, yMiss + weight * y * miss)
      }
      let determinant: Float = xx * yy - xy * xy
      guard determinant > 0.02 * (xx + yy) * (xx + yy), determinant > 1 else { return nil }
      centre += SIMD2(yy * xMiss - xy * yMiss, xx * yMiss - xy * xMiss) / determinant
    }
    return centre
  }

  /// The distances from `centre` at which most facing edges lie, for their circumference.
  private func likelyRadii(around centre: SIMD2<Float>, band: VoteBand) -> [Float] {
    let count: Int = Int(band.radiiPx.upperBound + band.cellPx) + 3
    radiusCounts.removeAll(keepingCapacity: true)
    radiusCounts.append(contentsOf: repeatElement(0, count: count))
    for point in facing {
      let distance: Float = (SIMD2(point.x, point.y) - centre).length
      guard distance < Float(count - 1) else { continue }
      let bin: Int = Int(distance)
      radiusCounts[bin] += 1 - (distance - Float(bin))
      radiusCounts[bin + 1] += distance - Float(bin)
    }
    var peaks: [(radius: Float, share: Float)] = []
    for bin in 3..<count - 1 {
      let (inner, here, outer) = (radiusCounts[bin - 1], radiusCounts[bin], radiusCounts[bin + 1])
      guard here > inner, here >= outer else { continue }
      let support: Float = here + max(inner, outer)
      let radius: Float = Float(bin) + (outer > inner ? outer : -inner) / support
      if support >= 0.6 * Self.leastArcPx(radius: radius, visibleShare: 0.6) {
        peaks.append((radius, support / radius))
      }
    }
    return peaks.sorted { $0.share > $1.share }.prefix(RingLimits.mostRadiiPerCentre).map(\.radius)
  }

  private func propose(_ guess: Circle, on level: Level) -> Proposal? {
    let capturePx: Float = 1.1 + 0.02 * guess.radius
    let (facing, tolerancePx): ([EdgePoint], Float) = (facing, RingLimits.proposalTolerancePx)
    // Both loops count without branching, as no branch on a point could be predicted.
    let rim: [RimPoint] = Array(unsafeUninitializedCapacity: facing.count) { rim, rimCount in
      var count: Int = 0
      for point in facing {
        let position: SIMD2<Float> = SIMD2(point.x, point.y)
        rim.initializeElement(at: count, to: RimPoint(position: position, weight: 1))
        count &+= abs((position - guess.centre).length - guess.radius) < 2 * capturePx ? 1 : 0
      }
      rimCount = count
    }
    guard
      let outline: Circle = guess.fitted(to: rim, capturePx: capturePx, tolerancePx: tolerancePx),
      Double(2 * (outline.radius + 1) * level.scale) >= RingLimits.smallestDiameterPx
    else { return nil }
    var arcPx: Float = 0
    for point in facing {
      let offset: SIMD2<Float> = SIMD2(point.x, point.y) - outline.centre
      let distance: Float = offset.length
      let miss: Float = abs(offset.x * point.normalY - offset.y * point.normalX)
      let isOnRim: UInt32 =
        (abs(distance - outline.radius) < tolerancePx ? 1 : 0)
        & (miss < RingLimits.facingSine * distance ? 1 : 0)
      // A slanted edge has one point for each row or column, so each stands for more rim.
      let lengthPx: Float = 1 / max(abs(point.normalX), abs(point.normalY))
      arcPx += Float(bitPattern: lengthPx.bitPattern &* isOnRim)
    }
    let inFrame: Circle = outline.scaled(by: level.scale)
    let visibleShare: Float =
      Float(Self.compass.count { level.contains(inFrame.centre + $0 * inFrame.radius) })
      / Float(Self.compass.count)
    guard visibleShare >= RingLimits.leastVisibleShare,
      arcPx >= Self.leastArcPx(radius: outline.radius, visibleShare: visibleShare)
    else { return nil }
    return Proposal(
      outline: inFrame, scale: level.scale, share: min(arcPx / (2 * .pi * outline.radius * visibleShare), 1))
  }

  private static let compass: [SIMD2<Float>] = SIMD2<Float>.directions(count: 16)

  private static func leastArcPx(radius: Float, visibleShare: Float) -> Float {
    let circumference: Float = 2 * .pi * radius
    return min(
      max(
        RingLimits.leastProposalArcPx, RingLimits.leastProposalShare * circumference * visibleShare),
      RingLimits.nearlyWholeShare * circumference)
  }
}
