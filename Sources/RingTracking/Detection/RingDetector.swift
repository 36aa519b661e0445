import RingImaging

/// Finds the rings in one frame, with no knowledge of any other. Each thread needs its own.
final class RingDetector {
  private let proposer: CircleProposer = CircleProposer()
  private let pool: PicturePool = PicturePool()

  /// Rings whose rims lie where no shape changed are not sought. `ChangedFrame` explains the two maps.
  func rims(in pyramid: Pyramid, workingScale: Float, changes: ChangeMap, fineChanges: ChangeMap?) -> [Rim] {
    let changes: ChangeMap = fineChanges ?? changes
    guard changes.hasReshaped else { return [] }
    var proposals: [Proposal] = []
    for level in pyramid.levels where level.scale >= (fineChanges == nil ? 2 * workingScale : workingScale) {
      let reduction: Int = Int(level.scale / workingScale)
      let isSoft: Bool = reduction >= DetectionLimits.softenedReduction
      let source: Level =
        isSoft ? Level(picture: level.picture.softened(pool: pool), scale: level.scale) : level
      for area in changes.reshapedAreas(gapPx: DetectionLimits.changeGapPx * reduction) {
        let reduced: PixelRect = PixelRect(
          x: area.x / reduction, y: area.y / reduction, width: area.width / reduction,
          height: area.height / reduction)
        proposals += proposer.proposals(
          on: source,
          in: reduced.expanded(by: DetectionLimits.changeMarginPx).clipped(
            toWidth: level.picture.width, height: level.picture.height),
          bands: reduction == 1 ? DetectionLimits.workingBands : DetectionLimits.reducedBands)
      }
    }
    var rims: [Rim] = []
    let reshaped: [Proposal] = proposals.filter {
      changes.change(along: $0.outline.scaled(by: 1 / workingScale)) == .shape
    }
    for proposal in Self.distinct(reshaped) {
      let slackPx: Float = 1 + proposal.scale
      guard !rims.contains(where: { $0.isClear && $0.covers(proposal.outline, slackPx: slackPx) }),
        let rim: Rim = Self.measure(proposal, in: pyramid, within: rims), !rim.isLettering(in: pyramid)
      else { continue }
      if let twin: Int = rims.firstIndex(where: { $0.isSame(as: rim) }) {
        if rim.outranks(rims[twin]) { rims[twin] = rim }
      } else {
        rims.append(rim)
      }
    }
    return rims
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
        if proposal.share > kept[twin].share + DetectionLimits.clearlyMoreShare { kept[twin] = proposal }
      } else {
        kept.append(proposal)
      }
    }
    func worth(_ proposal: Proposal) -> Float { proposal.share * proposal.outline.radius.squareRoot() }
    return kept.sorted { worth($0) > worth($1) }.prefix(DetectionLimits.mostMeasurements)
      .sorted { $0.outline.radius > $1.outline.radius }
  }

  private static func measure(_ proposal: Proposal, in pyramid: Pyramid, within larger: [Rim]) -> Rim? {
    let guess: Outline = proposal.outline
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
      resolving: min(proposal.scale, guess.radius / DetectionLimits.smallestReducedRadiusPx))
    guard level.scale > 1, proposal.share > (sharp?.share ?? 0) else { return sharp }
    var blurred: Rim? = RimGauge.measure(
      guess, capturePx: capturePx, on: level, of: pyramid, ceilingPx: ceilingPx)
    if let rim: Rim = blurred, rim.isClear, rim.share >= DetectionLimits.leastBlurredShare { return rim }
    blurred?.isClear = false
    // Blur widens a thin ring on both sides, so its edges were proposed up to a pixel further off.
    let smeared: Rim? =
      proposal.share >= DetectionLimits.leastSmearedProposalShare
      ? RimGauge.measureSmeared(guess, capturePx: capturePx + 0.5 * proposal.scale, in: pyramid) : nil
    return smeared ?? sharp ?? blurred
  }
}

extension Rim {
  /// Whether two measurements in one frame are of one ring.
  func isSame(as other: Rim) -> Bool {
    let slackPx: Float = max(scale, other.scale) + 0.03 * outer.radius + 0.5
    let middle: Outline = Outline(centre: other.outer.centre, radius: other.outer.radius - other.strokePx / 2)
    let ownMiddle: Outline = Outline(centre: outer.centre, radius: outer.radius - strokePx / 2)
    return covers(middle, slackPx: slackPx) || other.covers(ownMiddle, slackPx: slackPx)
  }

  fileprivate func outranks(_ other: Rim) -> Bool {
    if isClear != other.isClear { return isClear }
    if scale != other.scale { return scale < other.scale }
    return share + (isStroke ? 0.2 : 0) > other.share + (other.isStroke ? 0.2 : 0)
  }
}
