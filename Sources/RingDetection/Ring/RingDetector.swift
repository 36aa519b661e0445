import Foundation
import RingGeometry
import RingImaging

/// Finds the rings in a picture: edges vote for centres, and each proposed circle is measured on rays.
package final class RingDetector {
  private let proposer = CircleProposer()
  private let pool = PicturePool()

  package init() {}

  /// The measured rings, and then circles that are too broken or too crowded to be measured as one.
  package func rings(in picture: Pyramid) -> [Detection] {
    let first: Int =
      picture.levels.firstIndex { $0.picture.width * $0.picture.height <= RingLimits.maxWorkingAreaPx } ?? 0
    var levels: [Level] = picture.levels
    let working = Level(picture: levels[first].picture.withFullChroma(pool: pool), scale: levels[first].scale)
    levels[first] = working
    return Self.detections(
      among: Self.distinct(proposals(on: levels[first...])),
      in: Pyramid(levels: levels, sizePx: picture.sizePx))
  }

  /// The ring that lies within `capturePx` of a pose.
  static func rim(near pose: Pose, capturePx: Double, in picture: Pyramid) -> Rim? {
    RimGauge.measure(
      Circle(centre: SIMD2(pose.centre), radius: Float(pose.radius)), capturePx: Float(capturePx),
      on: picture.finest, of: picture)
  }

  private func proposals(on levels: ArraySlice<Level>) -> [Proposal] {
    levels.enumerated().flatMap { halvings, level -> [Proposal] in
      let reduction: Int = 1 << halvings
      let isSoft: Bool = reduction >= RingLimits.softenedReduction
      let source: Level =
        isSoft ? Level(picture: level.picture.softened(pool: pool), scale: level.scale) : level
      return proposer.proposals(
        on: source, bands: reduction == 1 ? RingLimits.workingBands : RingLimits.reducedBands)
    }
  }

  private static func detections(among proposals: [Proposal], in picture: Pyramid) -> [Detection] {
    var rims: [Rim] = []
    var faint: [Proposal] = []
    for proposal in proposals
    where !rims.contains(where: { $0.isClear && $0.covers(proposal.outline, slackPx: 1 + proposal.scale) }) {
      guard let rim: Rim = measure(proposal, in: picture, within: rims), !rim.isLettering(in: picture) else {
        if proposal.share >= RingLimits.minFaintRingShare { faint.append(proposal) }
        continue
      }
      if let twin: Int = rims.firstIndex(where: rim.isSame) {
        if rim.outranks(rims[twin]) { rims[twin] = rim }
      } else {
        rims.append(rim)
      }
    }
    let unmeasured: [Detection] = faint.sorted { $0.worth > $1.worth }.prefix(RingLimits.maxFaintRings).map {
      Detection(pose: $0.outline.pose, coverage: Double($0.share))
    }
    let all: [Detection] = unmeasured.reduce(into: rims.map(\.detection)) { all, own in
      if !all.contains(where: { $0.pose.isSameOutline(as: own.pose) }) { all.append(own) }
    }
    return all.filter { own in !all.contains { own.isHole(of: $0, in: picture) } }.map {
      $0.completed(behind: all)
    }
  }

  /// One proposal for each edge, from the finest level that saw it well. Largest first.
  private static func distinct(_ proposals: [Proposal]) -> [Proposal] {
    var kept: [Proposal] = []
    for proposal in proposals {
      let twin: Int? = kept.firstIndex {
        abs($0.outline.radius - proposal.outline.radius)
          + ($0.outline.centre - proposal.outline.centre).length
          < 0.5 * (proposal.scale + $0.scale) + 0.5
      }
      if let twin {
        if proposal.share > kept[twin].share + RingLimits.clearlyMoreShare { kept[twin] = proposal }
      } else {
        kept.append(proposal)
      }
    }
    return kept.sorted { $0.worth > $1.worth }.prefix(RingLimits.maxMeasurements)
      .sorted { $0.outline.radius > $1.outline.radius }
  }

  private static func measure(_ proposal: Proposal, in pyramid: Pyramid, within larger: [Rim]) -> Rim? {
    let guess: Circle = proposal.outline
    let ceilingPx: Float = larger.reduce(.infinity) { ceiling, rim in
      let isAround: Bool =
        (rim.outer.centre - guess.centre).length < 1 + proposal.scale && rim.innerRadius > guess.radius
      return isAround ? min(ceiling, rim.innerRadius - 1) : ceiling
    }
    let capturePx: Float = 1 + 0.75 * proposal.scale
    let sharp: Rim? = RimGauge.measure(
      guess, capturePx: capturePx, on: pyramid.finest, of: pyramid, ceilingPx: ceilingPx)
    if sharp?.isClear == true { return sharp }
    // Glows and dithering only make a whole rim once they are blurred.
    let level: Level = pyramid.level(
      resolving: min(proposal.scale, guess.radius / RingLimits.smallestReducedRadiusPx))
    guard level.scale > 1, proposal.share > (sharp?.share ?? 0) else { return sharp }
    var blurred: Rim? = RimGauge.measure(
      guess, capturePx: capturePx, on: level, of: pyramid, ceilingPx: ceilingPx)
    if let rim: Rim = blurred, rim.isClear, rim.share >= RingLimits.minBlurredShare { return rim }
    blurred?.isClear = false
    // Blur widens a thin ring on both sides, so its edges were proposed up to a pixel further off.
    let smeared: Rim? =
      proposal.share >= RingLimits.minSmearedProposalShare
      ? RimGauge.measureSmeared(guess, capturePx: capturePx + 0.5 * proposal.scale, in: pyramid) : nil
    return smeared ?? sharp ?? blurred
  }
}

extension Detection {
  /// Whether it is only the page, seen through a larger ring. Its edge moves when that ring's stroke thickens.
  fileprivate func isHole(of ring: Detection, in picture: Pyramid) -> Bool {
    let strokePx: Double = ring.pose.radius - pose.radius
    return self.strokePx == 0 && ring.isClear && strokePx > ring.pose.looseErrorPx
      && pose.distance(to: ring.pose) < RingLimits.maxHoleOffsetShare * pose.diameter
      && RimColours(of: Detection(pose: ring.pose, strokePx: strokePx), in: picture).isHollow
  }

  /// A faint ring is clear if what it lacks lies behind a clear one of its size, as in a row of overlapping avatars.
  fileprivate func completed(behind others: [Detection]) -> Detection {
    guard !isClear else { return self }
    let hiddenShare: Double = others.filter {
      $0.isClear && $0.pose.placed(at: pose.centre).isSameOutline(as: pose)
    }
    .map { $0.pose.distance(to: pose) / pose.diameter }.filter(RingLimits.rowSpacings.contains)
    .map { acos($0) / .pi }.reduce(0, max)
    guard hiddenShare > 0, coverage + hiddenShare >= RingLimits.minCompletedShare else { return self }
    return Detection(pose: pose, strokePx: strokePx, coverage: min(coverage + hiddenShare, 1), isClear: true)
  }
}

extension Rim {
  fileprivate func outranks(_ other: Rim) -> Bool {
    if isClear != other.isClear { return isClear }
    if scale != other.scale { return scale < other.scale }
    return share + (isStroke ? 0.2 : 0) > other.share + (other.isStroke ? 0.2 : 0)
  }
}
