import Foundation
import RingDetection
import RingGeometry
import RingImaging
import RingJudge

/// A rectangle at one end of an episode, and how it looks there. The costly measures are made when they are needed.
final class Rest {
  /// Its shape is `other` if it was named.
  let detection: Detection
  /// 0 for the picture before, and 1 for the one after.
  private let end: Int
  private let views: EpisodeViews

  var pose: Pose { detection.pose }
  var picture: Pyramid { views.pictures[end] }
  var isNamed: Bool { pose.shape == .other }
  var isRing: Bool { pose.shape == .ring }
  var isScreen: Bool { pose.isSameOutline(as: views.screen) }
  /// An arc that is plainly a ring's counts in full, and so does the screen.
  var coverage: Double {
    isRing && detection.isClear || ring != nil || isScreen
      ? 1 : isNamed ? outline.score : detection.coverage
  }
  var isFaint: Bool { !isNamed && !detection.isClear }
  /// It is 1 for three lines across it.
  var dividedShare: Double { Double(detection.dividerCount) / 3 }
  var takesPart: Bool { isNamed || stays.plain < PairLimits.unchangedShare }
  /// Whether its place shows something else at the other end.
  var isGone: Bool { stays.dimmed < PairLimits.stayingShare }

  /// The same, or for one with an outline whether that has gone. A button that changes its face stays.
  var hasLeft: Bool {
    isGone
      && (outline.score < PairLimits.minOutlineScore
        || otherOutline < PairLimits.stayingShare * outline.score)
  }

  private(set) lazy var surroundings: Thumbnail = surroundings(in: picture)
  /// The outline that follows it best, and that outline's score.
  private(set) lazy var outline: (pose: Pose, score: Double, template: RoughTemplate) = {
    let corners: [Pose] = isNamed ? [pose, pose.rounded] : [pose]
    let starts: [Pose] = [pose] + (isNamed ? [pose.inset(by: PairLimits.paddingShare * pose.size.min())] : [])
    return corners.map(RoughTemplate.init(outline:)).flatMap { template in
      starts.map { template.fitted(near: $0, in: picture) }.map { ($0.pose, $0.score, template) }
    }.filter { $0.0.nestedShare(with: pose) > PairLimits.sharedRestShare }.max { $0.1 < $1.1 } ?? (
      pose, 0, RoughTemplate(outline: pose)
    )
  }()
  /// What a named rectangle holds, if it is a ring. An arc or dashes make no outline.
  private lazy var ring: Detection? = isNamed ? pose.ring(in: picture) : nil
  /// The score of that outline at the other end.
  private(set) lazy var otherOutline: Double = outline.template.score(
    at: outline.pose, in: views.pictures[1 - end])
  /// The element itself, without the padding that a named rectangle may have.
  private(set) lazy var body: Pose =
    !isNamed
    ? pose
    : outline.score >= PairLimits.minOutlineScore
      ? outline.pose : RestOutline.content(of: pose, in: picture) ?? pose
  private(set) lazy var core: Thumbnail = thumbnail(of: body)
  /// A round element fills this square, and so does any crop of a picture about its middle.
  private(set) lazy var square: Thumbnail = thumbnail(
    of: body.cropped(toAspect: 1).scaled(by: PairLimits.coreShare))
  private(set) lazy var colours = ColourShares(of: core)
  private(set) lazy var rim = RimColours(of: ring ?? detection, in: picture)
  private(set) lazy var unchangedShare: Double =
    pose.shape == .box ? pow(1 - views.changedShare(of: pose), 2) : 0
  private(set) lazy var focus: Double = views.focus(on: pose, at: end)

  /// From 0 to 1: how nearly its place shows the same at the other end, as it is and but for any dimming.
  private(set) lazy var stays: (plain: Double, dimmed: Double) = {
    let other: Thumbnail = surroundings(in: views.pictures[1 - end])
    // What shows through a stroke stays when the stroke has gone.
    let share: Double =
      detection.strokePx > 0 && rim.isHollow ? (otherOutline / (outline.score + 1e-3)).clampedToUnit : 1
    return (
      share * max(surroundings.concordance(with: other), 0),
      share * max(surroundings.correlation(with: other), 0)
    )
  }()

  /// From 0 to 1: how soon it is gone, going away from the flight. It is 0 if it is there in a lasting still too.
  private(set) lazy var brevity: Double = {
    let motion: ClosedRange<Double> = views.episode.motion
    let times: [Double] = PairLimits.probeSeconds.map {
      end == 0 ? motion.lowerBound - $0 : motion.upperBound + $0
    }
    let share: Double = Double(times.count { !isThere(at: $0) }) / Double(times.count)
    return share > 0 && views.episode.restTimes.contains(where: isThere) ? 0 : share
  }()

  /// Those of the stills on the way in which it shows, in order.
  private(set) lazy var timesOnWay: [Double] = views.episode.pauseTimes.filter { presence(at: [$0]) >= 0.5 }
  /// From 0 to 1: how plainly it shows in a still on the way where a shorter episode has this end.
  private(set) lazy var revisit: Double = presence(
    at: end == 0 ? views.episode.innerStartTimes : views.episode.innerEndTimes)

  init(_ detection: Detection, at end: Int, in views: EpisodeViews) {
    (self.detection, self.end, self.views) = (detection, end, views)
  }

  func thumbnail(of part: Pose) -> Thumbnail {
    Thumbnail(of: part.scaled(by: PairLimits.coreShare), in: picture)
  }

  private func surroundings(in picture: Pyramid) -> Thumbnail {
    Thumbnail(of: pose.scaled(by: PairLimits.surroundingsShare), in: picture)
  }

  /// It is 0 for what shows as plainly at the other end.
  private func presence(at times: [Double]) -> Double {
    times.map { surroundings.concordance(with: surroundings(in: views.window.picture(at: $0))) }
      .reduce(0, max).ramp(from: max(stays.plain, PairLimits.stayingShare) - 1e-3, to: 1)
  }

  /// A video keeps only its outline.
  private func isThere(at time: Double) -> Bool {
    let own: Double = end == 0 ? views.episode.span.lowerBound : views.episode.span.upperBound
    guard views.window.index(at: time) != views.window.index(at: own) else { return true }
    let other: Pyramid = views.window.picture(at: time)
    guard outline.score >= PairLimits.minOutlineScore else {
      return surroundings.concordance(with: surroundings(in: other)) >= PairLimits.stayingShare
    }
    return outline.template.score(at: outline.pose, in: other) >= PairLimits.stayingShare * outline.score
  }
}

extension Pose {
  fileprivate var rounded: Pose {
    var pose: Pose = self
    pose.cornerRadius = size.min() / 2
    return pose
  }
}
