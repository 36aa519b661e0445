import RingGeometry
import RingImaging

extension Trail {
  /// The lapse that follows a stop, if the object's surface pops away there and soon comes back as it was.
  ///
  /// A fade or a swap of content never comes back, so this holds at any frame rate. It trusts no match in between, as
  /// the track may cling to whatever lies behind the object.
  func lapse(after last: Int, surfaces: [Surface]) -> GlitchFinder.Lapse? {
    let (first, old): (Int, Surface) = (last + 1, surfaces[last])
    func changedShare(_ surface: Surface) -> Double { surface.changes(since: old).trueShare }
    guard let known: Match = stops[last].match,
      let back: Int = (first..<stops.count).prefix(while: {
        stops[$0].frame.time - stops[first].frame.time <= GlitchFinder.reachSeconds
      }).first(where: { changedShare(surfaces[$0]) < InspectionLimits.minLapseShare }),
      back > first, let found: Match = stops[back].match, known.isWhole || found.isWhole,
      keepsPage(from: last, to: first), keepsPage(from: back - 1, to: back)
    else { return nil }
    let next: Pose = known.pose.moved(towards: found.pose, by: 1 / Double(back - last))
    func lapse(_ kind: Glitch.Kind, _ detail: Glitch.Detail?) -> GlitchFinder.Lapse {
      GlitchFinder.Lapse(kind: kind, detail: detail, end: stops[back].frame.time)
    }
    // A band is told best where the object is still, which is mostly as it comes back.
    for (whole, cutOff, pose) in [(back, back - 1, found.pose), (last, first, next)] {
      if let cut = GlitchFinder.Cut(
        between: surfaces[whole], and: Surface(inside: pose, in: stops[cutOff].picture),
        along: Route(from: stops[whole].pose, to: pose), in: [stops[whole].picture, stops[cutOff].picture]),
        cut.isInPlace
      {
        return lapse(.clip, .cutOff(cut.side, share: cut.share, time: stops[cutOff].frame.time))
      }
    }
    let shown: Surface = surfaces[first]
    let isGone: Bool = [Surface(inside: next, in: stops[first].picture), shown, surfaces[back - 1]]
      .allSatisfy(old.isUnrelated)
    // A plain element that changes its colour for a moment is only pressed.
    guard isGone, !old.isFlat || shown.isBlank, !isElsewhere(stops[first], like: stops[last]) else {
      return nil
    }
    // The page behind it may hold an outline by chance, unless it is flat.
    let outlined: [Surface] = (first..<back).filter { index in
      let minScore: Double = surfaces[index].isFlat ? InspectionLimits.foundScore : GlitchLimits.witnessScore
      return !surfaces[index].isBlank && stops[index].match?.score ?? 0 >= minScore
    }.map { surfaces[$0] }
    guard 2 * outlined.count > back - first else { return lapse(.blink, nil) }
    return lapse(.flash, outlined.contains(where: \.isFlat) ? .placeholder : .otherPicture)
  }
}
