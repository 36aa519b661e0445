import RingDetection
import RingGeometry
import RingImaging
import RingJudge

/// A pair, and what the judge made of the frames between its rests.
package struct JudgedPair: Sendable {
  package let pair: Pair
  package let reading: Reading
  /// Its measures, without those that need other pairs.
  let features: Features<LinkFeature>
  /// Set once it has been refined, as only winners are.
  package internal(set) var transition: Transition?
  /// Whether the recording starts or ends while the element is between its rests.
  var isUnfinished: Bool = false
  /// Whether it has set out, or is fading, in the last frame.
  var isUnderWayAtEnd: Bool = false

  /// Whether a named element leaves its rest, and the network is sure that it flies, however unalike its ends look.
  /// What is gone again at once is a sibling that passes, and no rest.
  var isSureFlight: Bool {
    pair.kind == .named && pair.leaves && pair.features[.brief] < 1
      && reading.flightLogOdds >= ChoiceLimits.sureFlightLogOdds
  }
  /// The log odds that it is a transition, with no regard to other pairs.
  var ownScore: Double { LinearModel<LinkFeature>.link.score(features) }
}

extension JudgedPair {
  /// - Parameter all: The pairs of the episodes round it.
  init(_ pair: Pair, flight: MappedFlight, among all: [Pair]) {
    self.init(
      pair: pair, reading: flight.reading, features: Features(of: pair, flight: flight, among: all))
  }

  /// The frames that a pair is judged on. Nil if nothing changes between its rests, or only what the recorder did.
  static func frames(of pair: Pair, in window: [TimedPyramid]) -> [TimedPyramid]? {
    let frames: [TimedPyramid] = window.during(pair.episode.span).distinct(along: pair.route)
    guard frames.count >= 2 else { return nil }
    let isRecorders: Bool =
      frames.count == 2
      && isWholePictureResized(from: frames[0].pyramid, to: frames[1].pyramid, along: pair.route)
    return isRecorders ? nil : frames
  }

  /// - Parameter latestTime: Of the frames that have been read. The recording may end there, in a stale frame.
  /// - Returns: Nil if its page only scrolls.
  mutating func refine(
    _ mapped: MappedFlight, in window: [TimedPyramid], latestTime: Double, viewport: Viewport,
    threadCount: Int
  ) -> Ruling? {
    let (episode, frames): (Episode, [TimedPyramid]) = (pair.episode, mapped.frames)
    // A page that scrolls takes the element from its rest, and brings something else to the other.
    if pair.isDue, ownScore < 0,
      pair.route.isScrolled(from: frames[0].pyramid, to: frames[frames.count - 1].pyramid)
    {
      return nil
    }
    let reachSeconds: Double = GlitchFinder.reachSeconds + StillLimits.leadSeconds
    let until: Double = min(
      episode.motion.upperBound + reachSeconds, latestTime - StillLimits.maxStaleSeconds)
    let ruling: Ruling = mapped.refined(
      earlier: window.during(
        min(episode.motion.lowerBound - reachSeconds, episode.span.lowerBound)...episode.span.lowerBound
      ).distinct(along: pair.route),
      later: window.during(
        episode.span.upperBound...max(until, episode.span.upperBound)
      ).distinct(along: pair.route),
      isStepped: pair.origin == .steppedTest, threadCount: threadCount)
    let flight: AlignedFlight = ruling.flight
    // A ring's rim is measured more truly than the judge's outline is.
    let rests: [Pose] = zip(
      [pair.departure, pair.arrival],
      [(flight.route.from, frames[0]), (flight.route.to, frames[frames.count - 1])]
    )
    .map { rest, own in
      rest.pose.shape == .ring && rest.isClear
        ? rest.middlePose
        : own.0.reported(
          given: rest.pose, in: own.1.pyramid, origin: pair.origin, approvedRests: pair.approvedRests)
    }
    transition = ruling.transition().translated(to: Route(from: rests[0], to: rests[1]))
      .withMeasuredRims(in: frames.picture).mapped(by: viewport.poseInFrame)
    // A rest that a test names is the element's, however faint it is.
    let restsOnGhost: Bool = zip([pair.departure, pair.arrival], flight.ghostRests).contains {
      $0.pose.shape != .other && $1
    }
    if ruling.verdict == .scale, restsOnGhost {
      transition = transition?.doubted(.conflictingEvidence)
    }
    // A named rectangle may lie beyond where the element has got to. A discovered one is where it has got to.
    isUnfinished =
      episode.isCutOff
      && (pair.arrival.pose.shape == .other ? flight.endsBetweenSizes(.departing) : flight.isUnfinished)
      || episode.opensInMotion
        && (pair.departure.pose.shape == .other
          ? flight.endsBetweenSizes(.arriving) : flight.isUnderWayAtStart)
    isUnderWayAtEnd = flight.isUnderWayAtEnd
    return ruling
  }
}

extension Pair {
  func isDuring(_ other: Pair) -> Bool { episode.motion.overlaps(other.episode.motion) }

  /// Whether both are named elements' pairs, at one time.
  func isNamed(during other: Pair) -> Bool {
    kind != .discovered && other.kind != .discovered && isDuring(other)
  }

  /// Whether it could not fly while another element flies. Two rows cannot both open into one page, nor can
  /// one row open into two pages.
  func clashes(with other: Pair) -> Bool {
    let shares: SIMD2<Double> = route.overlapShares(with: other.route)
    return isNamed(during: other) && shares.max() > PairLimits.sharedRestShare
      && (shares.min() == 0 || route.forks(from: other.route) || kind == .displaced)
  }

  /// Whether another element's sure flight would push it out, as its own looks are far poorer.
  func isRuledOut(by other: JudgedPair) -> Bool {
    other.ownScore >= ChoiceLimits.sureScore && score < min(other.pair.score - ChoiceLimits.closeScores, 0)
      && clashes(with: other.pair)
  }

  /// Whether it holds only a part of the other's motion.
  package func isPiece(of other: Pair) -> Bool {
    episode.motion != other.episode.motion
      && episode.motion.clamped(to: other.episode.motion) == episode.motion
  }

  /// Whether it is a cut between the other's rests during its motion, as frames that a recorder dropped leave.
  func isLeap(within other: Pair) -> Bool {
    episode.isCut && isPiece(of: other)
      && route.overlapShares(with: other.route).min() > PairLimits.nestedShare
  }

  /// Whether it lies well inside a clear outline at both ends, as a picture does in its card or a ring in a ring.
  func isPart(of other: Pair) -> Bool {
    kind == .discovered && (!isOfRings || other.isOfRings) && isDuring(other)
      && route.isNested(with: other.route)
      && zip([departure, arrival], [other.departure, other.arrival]).allSatisfy {
        $1.isClear && $1.pose.diameter > $0.pose.diameter && !$1.pose.isSameOutline(as: $0.pose)
      }
  }

  /// Whether the two claim one flight. An element that is named makes only one at a time.
  func rivals(_ other: Pair) -> Bool {
    isDuring(other)
      && (kind != .discovered || route.competes(with: other.route) || stalls(onWayOf: other)
        || other.stalls(onWayOf: self))
  }

  /// Whether its rests are only brief stills on the other's way, as a slowed flight has many of.
  private func stalls(onWayOf other: Pair) -> Bool {
    isPiece(of: other) && features[.brief] > 0
      && [route.from, route.to].allSatisfy { rest in
        let progress: Double =
          other.route.travels ? other.route.placeProgress(of: rest) : other.route.sizeProgress(of: rest)
        return rest.nestedShare(with: other.route.pose(at: progress.clampedToUnit)) > PairLimits.nestedShare
      }
  }
}
