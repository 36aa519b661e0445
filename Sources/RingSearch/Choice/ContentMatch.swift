import RingGeometry
import RingImaging
import RingJudge

/// How well the edges inside one rest are found inside the other. It tells two letters or faces apart, as the
/// thumbnails that pair the rests cannot.
struct ContentMatch {
  /// From 0 to 1: the best of both ways round, and of each way in which a picture may be cropped.
  private(set) var score: Double = 0
  /// What the better inside scores on itself. It is 0 if both are flat.
  private(set) var ownScore: Double = 0
  /// That of the plainer inside.
  private(set) var richness: Double = 1

  /// From 0 to 1: how surely they show one photo. Plainer content is alike in many elements.
  var sameness: Double {
    richness * score.ramp(from: ChoiceLimits.samePhotoScore.none, to: ChoiceLimits.samePhotoScore.full)
  }

  /// From 0 to 1: how surely they have content, and it is not the same.
  var difference: Double {
    max(
      ownScore - score.ramp(from: ChoiceLimits.sameContentScore.none, to: ChoiceLimits.sameContentScore.full),
      0)
  }

  init(of flight: MappedFlight) {
    let ends: [(rest: Pose, picture: Pyramid)] = [
      (flight.map.route.from, flight.frames[0].pyramid),
      (flight.map.route.to, flight.frames[flight.frames.count - 1].pyramid),
    ]
    let isRound: Bool = ends.contains { $0.rest.roundness > 0.5 }
    let share: Double = isRound ? ChoiceLimits.insideShares.round : ChoiceLimits.insideShares.square
    for (own, other) in zip(ends, ends.reversed()) {
      let inside: Pose = own.rest.scaled(by: share)
      let template = RoughTemplate(of: inside, in: own.picture)
      let part: Pose = other.rest.cropped(toAspect: inside.aspect)
      let slackPx: SIMD2<Double> = (other.rest.size - part.size) / 2
      let crops: [Pose] =
        PairLimits.zooms.map { part.scaled(by: 1 / $0) }
        + (part.isSameOutline(as: other.rest)
          ? [] : [other.rest] + [-1, 1].map { part.placed(at: part.centre + $0 * slackPx) })
      richness = min(richness, template.richness)
      ownScore = max(ownScore, template.score(at: inside, in: own.picture))
      score = crops.map {
        template.fitted(near: $0.scaled(by: share), in: other.picture).score
      }.reduce(score, max)
    }
  }
}
