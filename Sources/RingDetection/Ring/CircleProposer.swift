import CKernels
import RingImaging

/// A circular edge that is worth measuring.
struct Proposal {
  /// In the frame's pixels.
  var outline: Circle
  /// The scale of the level on which it was seen.
  var scale: Float
  /// How much of its on-screen rim has edges, from 0 to 1.
  var share: Float

  /// A small circle is complete by chance more often.
  var worth: Float { share * outline.radius.squareRoot() }
}

/// Proposes circles from the edges of one level. It keeps its buffers from one call to the next.
final class CircleProposer {
  private let finder: EdgeFinder = EdgeFinder()
  private let votes: CentreVotes = CentreVotes()
  private let rimMemory: ListMemory<Float> = ListMemory(listCount: 3)
  private let radiusCounts: ListMemory<Float> = ListMemory()

  func proposals(on level: Level, bands: [VoteBand]) -> [Proposal] {
    let area = PixelRect(x: 0, y: 0, width: level.picture.width, height: level.picture.height)
    finder.findEdges(in: level.picture, rect: area, minStep: RingLimits.minEdgeStep)
    votes.enrol(finder.edges)
    var proposals: [Proposal] = []
    for band in bands where Float(max(area.width, area.height)) > band.radiiPx.lowerBound {
      var triesLeft: Int = band.maxCentres
      for rough in votes.centres(in: area, band: band) where triesLeft > 0 {
        let count: Int = proposals.count
        defer { triesLeft -= proposals[count...].contains { $0.share >= RingLimits.wholeShare } ? 0 : 1 }
        let facing: KernelEdges = finder.gather(
          KernelFacing(
            centre: rough, nearestPx: max(band.radiiPx.lowerBound - band.cellPx, 2),
            farthestPx: band.radiiPx.upperBound + band.cellPx, slackPx: band.cellPx,
            sine: RingLimits.facingSine))
        guard let centre: SIMD2<Float> = Self.sharpened(rough, by: facing, band: band) else { continue }
        for radius in likelyRadii(around: centre, of: facing, band: band) {
          if let proposal: Proposal = propose(Circle(centre: centre, radius: radius), from: facing, on: level)
          {
            proposals.append(proposal)
          }
        }
      }
    }
    return proposals
  }

  /// Where the edges' normals meet, near a rough centre.
  private static func sharpened(_ rough: SIMD2<Float>, by facing: KernelEdges, band: VoteBand) -> SIMD2<
    Float
  >? {
    var (centre, facing): (SIMD2<Float>, KernelEdges) = (rough, facing)
    for round in 0..<3 {
      let sums: KernelSums = kernels.sumMisses(&facing, centre, band.cellPx * (round == 0 ? 1.8 : 1.2))
      let trace: Float = sums.xx + sums.yy
      guard sums.determinant > 0.02 * trace * trace, sums.determinant > 1 else { return nil }
      centre += sums.shift
    }
    return centre
  }

  /// The distances from `centre` at which most facing edges lie, for their circumference.
  private func likelyRadii(around centre: SIMD2<Float>, of facing: KernelEdges, band: VoteBand) -> [Float] {
    let count: Int = Int(band.radiiPx.upperBound + band.cellPx) + 3
    var facing: KernelEdges = facing
    radiusCounts.reserve(count)
    let counts: UnsafeMutablePointer<Float> = radiusCounts[0]
    kernels.countDistances(&facing, centre, counts, count)
    var peaks: [(radius: Float, share: Float)] = []
    for bin in 3..<count - 1 {
      let (inner, here, outer) = (counts[bin - 1], counts[bin], counts[bin + 1])
      guard here > inner, here >= outer else { continue }
      let support: Float = here + max(inner, outer)
      let radius: Float = Float(bin) + (outer > inner ? outer : -inner) / support
      if support >= 0.6 * Self.minArcPx(radius: radius, visibleShare: 0.6) {
        peaks.append((radius, support / radius))
      }
    }
    return peaks.sorted { $0.share > $1.share }.prefix(RingLimits.maxRadiiPerCentre).map(\.radius)
  }

  private func propose(_ guess: Circle, from facing: KernelEdges, on level: Level) -> Proposal? {
    let (capturePx, tolerancePx): (Float, Float) = (1.1 + 0.02 * guess.radius, RingLimits.proposalTolerancePx)
    var facing: KernelEdges = facing
    rimMemory.reserve(facing.count)
    var rim: KernelRimPoints = KernelRimPoints(
      x: rimMemory[0], y: rimMemory[1], weight: rimMemory[2], count: 0)
    kernels.keepNear(&facing, guess.forKernels, 2 * capturePx, &rim)
    guard
      let outline: Circle = guess.fitted(to: rim, capturePx: capturePx, tolerancePx: tolerancePx),
      Double(2 * (outline.radius + 1) * level.scale) >= RingLimits.smallestDiameterPx
    else { return nil }
    let arcPx: Float = kernels.measureArc(&facing, outline.forKernels, tolerancePx, RingLimits.facingSine)
    let inFrame: Circle = outline.scaled(by: level.scale)
    let visibleShare: Float =
      Float(Self.compass.count { level.contains(inFrame.centre + $0 * inFrame.radius) })
      / Float(Self.compass.count)
    guard visibleShare >= RingLimits.minVisibleShare,
      arcPx >= Self.minArcPx(radius: outline.radius, visibleShare: visibleShare)
    else { return nil }
    return Proposal(
      outline: inFrame, scale: level.scale, share: min(arcPx / (2 * .pi * outline.radius * visibleShare), 1))
  }

  private static let compass: [SIMD2<Float>] = SIMD2<Float>.directions(count: 16)

  private static func minArcPx(radius: Float, visibleShare: Float) -> Float {
    let circumference: Float = 2 * .pi * radius
    return min(
      max(
        RingLimits.minProposalArcPx, RingLimits.minProposalShare * circumference * visibleShare),
      RingLimits.nearlyWholeShare * circumference)
  }
}
