import Foundation
import RingAlignment
import RingDetection
import RingImaging
import RingMotion

/// What tells whether an outline in the picture after a change is where an element went.
package enum SecondRestFeature: String, Feature {
  /// How alike the two pictures are, in their colours' pattern, their edges and their colours' shares.
  case likeness
  case edgeLikeness
  case colourOverlap
  /// How well the first rest's template fits there.
  case templateScore
  /// How well an outline follows it.
  case outline
  /// How long the screen is calm before and after the change, as a logarithm. A flight has lulls too.
  case calm
  /// How many changes come before this one, as a logarithm. A test names an element just before it flies.
  case lateness
  /// Whether it showed the same before, and whether the first rectangle shows the same after.
  case wasThere
  case stays
  /// Whether it is the whole screen.
  case isScreen
  /// How much the aspect changes, as a logarithm.
  case aspectChange
  /// Its size, as a logarithm of its share of the screen's. Small things match by chance.
  case size
}

/// Where an element that was given by its first rest alone may have gone.
package struct SecondRest: Sendable {
  package let pose: Pose
  /// When the change after which it shows was made.
  package let motion: ClosedRange<Double>
  package let features: Features<SecondRestFeature>
  /// The log odds that the element flew there. Nil unless the flight was judged.
  package var linkScore: Double?
}

/// Finds the places that elements go to, from the rectangles of their first rests.
package struct SecondRestSearch: Sendable {
  package private(set) var candidates: [SecondRest] = []
  /// The changes of the screen that were looked at, likeliest first.
  package let motions: [ClosedRange<Double>]

  package var best: Pose? {
    candidates.filter { $0.linkScore ?? -.infinity > NamingLimits.minCrossingScore }.max {
      $0.linkScore ?? 0 < $1.linkScore ?? 0
    }?.pose
  }

  /// Reads the footage twice: once to find the changes, and then just those.
  package static func run(from rects: [Pose], in footage: some Footage) throws -> [SecondRestSearch] {
    guard !rects.isEmpty else { return [] }
    let pool = PicturePool()
    var routes: [Route] = []
    var watches: [RestWatch] = []
    try footage.forEachFrame { frame in
      let picture = Pyramid(of: frame.picture, pool: pool)
      if routes.isEmpty {
        routes = rects.map {
          Route(from: $0, to: Pose(left: 0, top: 0, width: picture.sizePx.x, height: picture.sizePx.y))
        }
        watches = routes.map(RestWatch.init)
      }
      for index in watches.indices { watches[index].add(picture, at: frame.time) }
    }
    let changes: [[Crossing]] = rects.indices.map {
      watches.indices.contains($0) ? Self.changes(in: watches[$0]) : []
    }
    var searches: [SecondRestSearch] = changes.map { SecondRestSearch(motions: $0.map(\.motion)) }
    let wanted: [(element: Int, crossing: Crossing)] = changes.enumerated().flatMap { index, own in
      own.map { (index, $0) }
    }
    let reels: [FlightReel] = wanted.map { element, crossing in
      let end: Double = max(
        crossing.span.upperBound, watches[element].log.stillestTime(after: crossing.motion))
      let span: ClosedRange<Double> = crossing.span.lowerBound...end
      return FlightReel(
        route: routes[element], span: span,
        expectedCount: watches[element].log.spells.count { span.contains($0.start) } + 1)
    }
    try footage.forEachReel(of: reels, pool: pool) { index, frames in
      let (element, crossing): (Int, Crossing) = wanted[index]
      searches[element].add(from: rects[element], change: crossing, frames: frames, pool: pool)
    }
    return searches
  }

  /// The separate motions of the screen, by their timing alone, the plainest first.
  private static func changes(in watch: RestWatch) -> [Crossing] {
    let timing: [CrossingFeature] = [.pause, .roundTrip, .slightness]
    let weights: Features<CrossingFeature> = LinearModel<CrossingFeature>.fitted.weights
    let ranked: [(crossing: Crossing, score: Double)] = CrossingFinder(watch: watch).crossings()
      .filter { !$0.isReturn && !$0.looks[0].isBlank }
      .map { own in (own, timing.reduce(weights[.calm] * own.calm) { $0 + weights[$1] * own.features[$1] }) }
      .sorted { ($0.score, $0.crossing.score) > ($1.score, $1.crossing.score) }
    var kept: [Crossing] = []
    for (crossing, _) in ranked
    where kept.count < NamingLimits.maxChangeCount && !kept.contains(where: crossing.conflicts) {
      kept.append(crossing)
    }
    return kept
  }

  private mutating func add(
    from rect: Pose, change: Crossing, frames: [TimedPyramid], pool: PicturePool
  ) {
    let (before, after): (Pyramid, Pyramid) = (frames[0].pyramid, frames[frames.count - 1].pyramid)
    let search = LookSearch(for: rect, in: before)
    let crop = Crop(of: rect, in: before)
    let stays: Double = pow(crop.sameness(as: Crop(of: rect, in: after)), 2)
    let screen = Pose(left: 0, top: 0, width: after.sizePx.x, height: after.sizePx.y)
    var poses: [Pose] = []
    let outlines: [Pose] = ChangedPicture(after, against: before, pool: pool).detections(
      by: Detectors(shapes: [.ring, .box]).detections
    ).map(\.pose)
    for pose in [screen] + outlines + search.places(in: after)
    where pose.differsInSize(from: rect)
      && !poses.contains(where: { $0.overlapShare(with: pose) > NamingLimits.sameOutlineShare })
    {
      poses.append(pose)
    }
    let model: LinearModel<SecondRestFeature> = .fitted
    var found: [SecondRest] = poses.map { pose in
      let own = Crop(of: pose, in: after)
      let from = Look(crop, aspect: rect.aspect, otherAspect: pose.aspect)
      let to = Look(own, aspect: pose.aspect, otherAspect: rect.aspect)
      let features = Features<SecondRestFeature> { feature in
        switch feature {
        case .likeness: pow(from.likeness(to: to), 3)
        case .edgeLikeness: from.edgeLikeness(to: to)
        case .colourOverlap: from.colourOverlap(with: to)
        case .templateScore: pow(search.score(at: pose, in: after), 2)
        case .outline: to.summary.outline
        case .calm: change.calm
        case .lateness: log(Double(1 + motions.count { $0.upperBound < change.motion.lowerBound }))
        case .wasThere: pow(own.sameness(as: Crop(of: pose, in: before)), 4)
        case .stays: stays
        case .isScreen: pose == screen ? 1 : 0
        case .aspectChange: min(abs(log(pose.aspect / rect.aspect)), 1)
        case .size: log(pose.diameter / screen.diameter)
        }
      }
      return SecondRest(pose: pose.bounds, motion: change.motion, features: features)
    }.sorted { model.score($0.features) > model.score($1.features) }

    for index in found.indices.prefix(NamingLimits.judgedSecondRestCount) {
      let score: Double = model.score(found[index].features)
      let bestSoFar: Double = (candidates + found).compactMap(\.linkScore).max() ?? -.infinity
      guard score + NamingLimits.maxLinkGain > max(bestSoFar, NamingLimits.minCrossingScore) else { break }
      let map = FlightMap(Route(from: rect, to: found[index].pose), frames: frames)
      let link = Features<LinkFeature>(ends: 0, reading: Reading(logits: Network.trained.read(map).classes))
      found[index].linkScore =
        score + min(LinearModel<LinkFeature>.fitted.score(link), NamingLimits.maxLinkGain)
    }
    candidates += found
  }
}

extension Crossing {
  /// 0 if both ends are calm for as long as a usual flight lasts, and less the shorter either is.
  fileprivate var calm: Double {
    log(min(max(calmSeconds, NamingLimits.minCalmSeconds) / NamingLimits.usualFlightSeconds, 1))
  }
}
