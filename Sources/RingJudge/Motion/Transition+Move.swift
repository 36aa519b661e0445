import RingGeometry
import RingImaging

extension Transition {
  /// Follows an element between two rests of like size: its first look forwards, and its last backwards. It slides if
  /// the two are one object that goes all the way.
  ///
  /// - Parameter frames: Two at least. The first and the last show the rests.
  package init(movingFrom first: NamedRest, to second: NamedRest, frames: [TimedPyramid], isStepped: Bool) {
    let (forward, backward): ([SpriteTrack], [SpriteTrack]) = (
      Self.tracks(from: first, to: second, through: frames.map(\.pyramid)),
      Self.tracks(from: second, to: first, through: frames.reversed().map(\.pyramid))
    )
    let departing: [[Match?]] = forward.map { $0.matches(of: first.outline) }
    // Rectangles may be padded or off in different ways, so the second rest is where the first look lands.
    let landing: Pose? = departing.compactMap { $0[frames.count - 1] }.first {
      $0.score >= MotionLimits.exactQuality && $0.pose.overlaps(second.rect)
        && $0.pose.distance(to: second.outline) < MotionLimits.minLeapShare
          * first.rect.distance(to: second.rect)
    }?.pose
    let route = Route(
      from: first.outline, to: landing.flatMap { second.outline.isStill(at: $0) ? nil : $0 } ?? second.outline
    )
    let arriving: [[Match?]] = backward.map { $0.matches(of: route.to).reversed() }
    func course(of matches: [Match?]) -> Course {
      let stops: [Course.Stop] = frames.indices.map { index in
        Course.Stop(
          time: frames[index].time,
          match: matches[index].flatMap { $0.opacity >= MotionLimits.measuredShare ? $0 : nil },
          isEmpty: forward[0].isEmpty[index] && backward[0].isEmpty[frames.count - 1 - index])
      }
      return Course(kind: .move, route: route, stops: stops, isStepped: isStepped)
    }

    // A look that goes all the way alone settles it. Otherwise the one may hand over to the other in flight.
    let copies = Copies(route: route, departing: departing[0], arriving: arriving[0])
    let whole: Course? = (departing + arriving + [copies.joined]).map(course).filter(\.isWholeJourney).min {
      $0.roughness < $1.roughness
    }
    let best: Course = whole ?? course(of: copies.plainer)
    if whole == nil, let fake: Verdict = copies.fake {
      self = copies.transition(fake, times: frames.map(\.time), course: best)
      return
    }
    let fault: (verdict: Verdict, doubt: Doubt?)? = best.fault(snap: .slideSnap)
    self = best.transition(fault?.verdict ?? .slide, doubt: fault?.doubt)
    if fault == nil { minOpacity = best.minOpacity }
  }

  /// Against each model of the page until one fits exactly. The best comes first.
  private static func tracks(from rest: NamedRest, to far: NamedRest, through pictures: [Pyramid])
    -> [SpriteTrack]
  {
    let own: Pyramid = pictures[0]
    let page = Page(
      under: rest.bounds(in: own), in: own, other: pictures[pictures.count - 1], farRest: far.bounds(in: own))
    var tracks: [SpriteTrack] = []
    for page in [page, page.flattened, page.inFront]
    where tracks.last?.quality ?? 0 < MotionLimits.exactQuality {
      tracks.append(SpriteTrack(on: page, through: pictures))
    }
    return tracks.sorted { $0.quality > $1.quality }
  }
}

extension SpriteTrack {
  fileprivate func matches(of outline: Pose) -> [Match?] {
    overlays.map { found in
      found.map { Match(pose: pose(of: outline, at: $0.placement), score: $0.quality, opacity: $0.opacity) }
    }
  }
}

extension Course {
  /// One frame may be measured poorly, so the second faintest counts.
  fileprivate var minOpacity: Double? {
    stops[active].compactMap(\.match?.opacity).sorted().dropFirst().first
  }

  /// Whether it is seen at both rests, and goes evenly from the one to the other without fading.
  fileprivate var isWholeJourney: Bool {
    zip([stops[0], stops[stops.count - 1]], [route.from, route.to]).allSatisfy {
      $0.match?.pose.isNear($1) == true
    }
      && minOpacity ?? 1 >= GlitchLimits.wholeShare && fault(snap: .slideSnap) == nil
  }

  /// How much its steps differ from one another. A true track is the smoothest.
  fileprivate var roughness: Double {
    let shares: [Double] = stops.compactMap(\.match).map { route.placeProgress(of: $0.pose) }
    let steps: [Double] = zip(shares, shares.dropFirst()).map { $1 - $0 }
    return zip(steps, steps.dropFirst()).reduce(0) { $0 + abs($1.1 - $1.0) }
  }
}

/// The two looks of a move, each on its own.
private struct Copies {
  let route: Route
  let departing: [Match?]
  let arriving: [Match?]

  var plainer: [Match?] {
    zip(departing, arriving).map {
      [$0, $1].compactMap { $0 }.max { $0.score * $0.opacity < $1.score * $1.opacity }
    }
  }

  /// The first look until the two are nearest, and then the second. Where like rows cross, each look may follow the
  /// wrong one back.
  var joined: [Match?] {
    func apartPx(_ index: Int) -> Double {
      departing[index].flatMap { arriving[index]?.pose.distance(to: $0.pose) } ?? .infinity
    }
    let meeting: Int = departing.indices.min { apartPx($0) < apartPx($1) } ?? 0
    return apartPx(meeting) < MotionLimits.polishShare * route.journeyPx
      ? Array(departing[..<meeting] + arriving[meeting...]) : departing
  }

  /// The verdict, if the one look fades out and the other fades in somewhere else.
  var fake: Verdict? {
    let apartPx: Double = max(MotionLimits.minLeapShare * route.journeyPx, MotionLimits.minChangePx)
    func isPlain(_ match: Match) -> Bool {
      match.score >= MotionLimits.plainQuality && match.opacity >= MotionLimits.measuredShare
    }
    let (old, new): ([Match], [Match]) = (
      departing.compactMap { $0 }.filter(isPlain), arriving.compactMap { $0 }.filter(isPlain)
    )
    let bothCount: Int = zip(departing, arriving).count { first, second in
      guard let first, let second else { return false }
      return isPlain(first) && isPlain(second) && first.pose.distance(to: second.pose) > apartPx
        && MotionLimits.fadingOpacity.contains(min(first.opacity, second.opacity))
    }
    let shares: [Double] = (old + new).map { route.placeProgress(of: $0.pose).clampedToUnit }
    let fadingCount: Int = (old + new).count { $0.opacity < 0.5 }
    // One that fades out before the other fades in leaves a stretch of the way that neither has seen.
    let isHandedOver: Bool =
      fadingCount > 1 && (shares + [0, 1]).widestGap ?? 1 > 1 - MotionLimits.minLeapShare * 2
    guard bothCount > 1 || isHandedOver else { return nil }
    let travelShare: Double = JudgingLimits.copyTravelShare.0
    return shares.count { abs($0 - 0.5) < 0.5 - travelShare } > 1 ? .slideCrossfade : .crossfade
  }

  func transition(_ verdict: Verdict, times: [Double], course: Course) -> Transition {
    func rests(_ match: Match?, at rest: Pose) -> Bool {
      match.map { $0.opacity >= JudgingLimits.settledOpacity && $0.pose.isStill(at: rest) } == true
    }
    let first: Int = max((departing.firstIndex { !rests($0, at: route.from) } ?? 1) - 1, 0)
    let last: Int = min(
      max((arriving.lastIndex { !rests($0, at: route.to) } ?? first) + 1, first + 1), times.count - 1)
    var times: [Double] = times
    times[first] = max(times[first], times[first + 1] - course.frameSeconds)
    func track(_ role: Track.Role, _ matches: [Match?], far: Pose) -> Track {
      // A look that has hopped to the other rest is the other object.
      Track(
        role: role,
        samples: (first...last).compactMap { index in
          matches[index].flatMap {
            $0.pose.isNear(far) ? nil : Sample(time: times[index], pose: $0.pose, opacity: $0.opacity)
          }
        })
    }
    var result: Transition = course.transition(verdict)
    result.tracks = [
      track(.departing, departing, far: route.to), track(.arriving, arriving, far: route.from),
    ]
    (result.start, result.end, result.evidence.framesInFlight) = (times[first], times[last], last - first - 1)
    result.evidence.longestGapSeconds = Array(times[first...last]).widestGap ?? 0
    result.evidence.framesWithBoth =
      Set(result.tracks[0].samples.map(\.time)).intersection(result.tracks[1].samples.map(\.time)).count
    return result
  }
}
