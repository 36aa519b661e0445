import RingGeometry
import RingImaging

/// Where a scale's object is in every frame of its flight, and at its rests for as long as it stays there.
///
/// The path that gave the verdict passes over whatever does not lead from rest to rest. That is where glitches lie.
struct Trail {
  struct Stop {
    let frame: TimedPyramid
    var match: Match?
    /// The match's pose, or else where the object should be.
    var pose: Pose
    /// Without a match: whether there is not even a faint trace of the object there.
    var isBare: Bool = false

    var picture: Pyramid { frame.pyramid }
  }

  let route: Route
  /// The pictures of the two rests.
  let before: Pyramid
  let after: Pyramid
  private(set) var stops: [Stop]

  init(of flight: AlignedFlight, frames: [TimedPyramid], earlier: [TimedPyramid], later: [TimedPyramid]) {
    (route, before, after) = (flight.route, frames[0].pyramid, frames[frames.count - 1].pyramid)
    let matches: [Match?] = flight.frames.map {
      $0.whole.flatMap { $0.score >= InspectionLimits.foundScore ? $0 : nil }
    }
    stops = []
    for (index, frame) in frames.enumerated() {
      if let match: Match = matches[index] {
        stops.append(Stop(frame: frame, match: match, pose: match.pose))
        continue
      }
      // The first and the last frame always have a match.
      let last: Int = stops.lastIndex { $0.match != nil } ?? 0
      let next: Int = matches[index...].firstIndex { $0 != nil } ?? frames.count - 1
      // Steps are uneven where a recorder dropped frames, so it is also sought short of an even step, and beyond.
      let even: Double = Double(index - last) / Double(next - last)
      let tries: [Stop] = [even, even / 2, (1 + even) / 2].map {
        stop(
          in: frame, near: stops[last].pose.moved(towards: matches[next]?.pose ?? route.to, by: $0),
          like: stops[last])
      }
      let own: Stop = tries.first { $0.match != nil } ?? tries[0]
      stops.append(
        own.match == nil && stops[last].pose.differsInSize(from: route.from)
          ? restarted(in: frame, last: frames[frames.count - 1]) ?? own : own)
    }
    let (first, last): (Stop, Stop) = (stops[0], stops[stops.count - 1])
    stops =
      resting(like: first, in: earlier.filter { $0.time < first.frame.time }.reversed()).reversed() + stops
      + resting(like: last, in: later.filter { $0.time > last.frame.time })
  }

  /// A flight that has snapped back shows its first rest again. Nil if it does not, or if the last frame does too,
  /// as when a list keeps its thumbnail.
  private func restarted(in frame: TimedPyramid, last: TimedPyramid) -> Stop? {
    let own: [Stop] = [frame, last].map {
      stop(in: $0, near: route.from, like: stops[0], seeksOutline: false)
    }
    return own[0].match?.isWhole == true && own[1].match == nil ? own[0] : nil
  }

  /// The frames that lead away from a rest, up to one in which the object sets off or something passes over it.
  /// That one has no match.
  private func resting(like rest: Stop, in frames: [TimedPyramid]) -> [Stop] {
    var kept: [Stop] = []
    for frame in frames {
      var own: Stop = stop(in: frame, near: rest.pose, like: rest)
      let unknown = Stop(frame: frame, match: nil, pose: rest.pose)
      if own.pose.offsetPx(from: rest.pose) >= InspectionLimits.minMovePx {
        // A weak match beside the rest is a neighbour's edge, or what is left of the object.
        guard own.match?.score ?? 0 < InspectionLimits.plainScore else { return kept + [unknown] }
        (own.match, own.pose) = (nil, rest.pose)
      }
      if let last: Stop = kept.last, last.match == nil, own.match == nil {
        let surfaces: [Surface] = [last, own].map { Surface(inside: rest.pose, in: $0.picture) }
        let isStill: Bool =
          surfaces[1].changes(since: surfaces[0]).trueShare <= InspectionLimits.maxStillShare
        guard isStill else { return kept + [unknown] }
      }
      kept.append(own)
    }
    return kept
  }

  /// Seeks the object as it looked at another stop, and failing that its bare outline.
  private func stop(in frame: TimedPyramid, near expected: Pose, like known: Stop, seeksOutline: Bool = true)
    -> Stop
  {
    func fit(_ template: (SIMD2<Int>) -> Template) -> Fit {
      let templates: [Template] = [AlignmentLimits.roughCells, AlignmentLimits.fineCells].map {
        template(Template.cells(across: known.pose.size, count: $0, maxPx: known.pose.diameter))
      }
      // On the rough grid, lines beside the object can draw a guess away that was right.
      let close: Fit = templates[1].fitted(near: expected, in: frame.pyramid)
      guard close.score < AlignmentLimits.sureScore else { return close }
      let far: Fit = templates[1].fitted(
        near: templates[0].fitted(near: expected, in: frame.pyramid).pose, in: frame.pyramid)
      return far.score > close.score ? far : close
    }
    var found: Fit = fit { Template(of: known.pose, in: known.picture, cells: $0) }
    if found.contrast() < AlignmentLimits.minOpacity { found.score = 0 }
    let isBare: Bool = found.score < InspectionLimits.traceScore
    if found.score < InspectionLimits.plainScore, seeksOutline {
      let outline: Fit = fit { Template(roundness: expected.roundness, cells: $0) }
      // An outline's contrast says nothing of its opacity.
      if outline.score > found.score {
        found = Fit(pose: outline.pose, score: outline.score, contrast: { 1 })
      }
    }
    guard found.score >= InspectionLimits.foundScore else {
      return Stop(frame: frame, match: nil, pose: expected, isBare: isBare)
    }
    let match = Match(pose: found.pose, score: found.score, opacity: min(found.contrast(), 1))
    return Stop(
      frame: frame, match: route.hasAnyOutline ? match.withMeasuredCorners(in: frame.pyramid) : match,
      pose: found.pose
    )
  }
}
