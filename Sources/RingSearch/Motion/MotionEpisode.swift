import RingDetection
import RingGeometry
import RingImaging
import RingJudge

/// A transition, if the element made it.
struct MotionReading {
  var transition: Transition
  /// Whether the pictures or the motion show that it is the element's, and no change of the page.
  var isSure: Bool
  /// At each rest where the element is.
  var looks: [Thumbnail] = []
  /// Its rectangle without it, if that holds an outline too. It may then be the element with other content.
  var page: Thumbnail?
  /// From 0 to 1: how much of its one rectangle changed.
  var changedShare: Double = 1
}

/// An episode, as it bears on the rectangles of one element that moves, comes or goes.
struct MotionEpisode {
  let views: EpisodeViews
  /// Its rectangles and approved rests are in the viewport's pixels.
  let element: NamedElement
  /// For each rectangle.
  let changes: [RestChange]
  /// What the rectangles show before and after.
  private let looks: [RectangleLooks]
  /// How much those two differ.
  let levels: Float

  init(_ views: EpisodeViews, of element: NamedElement) {
    (self.views, self.element) = (views, element)
    changes = element.rects.map { RestChange(of: $0, from: views.pictures[0], to: views.pictures[1]) }
    looks = views.pictures.map { RectangleLooks(of: element.rects, in: $0) }
    levels = looks[0].levels(from: looks[1])
  }

  var rects: [Pose] { element.rects }
  var isStepped: Bool { element.origin == .steppedTest }

  /// Whether its two ends differ by no more than dither does, or a line of text in a row.
  var looksSame: Bool { rects.allSatisfy { rest($0, at: 0).stays.plain >= PairLimits.unchangedShare } }

  /// Whether each of two rectangles shows more nearly what it did than what the other did. Like rows have then not
  /// swapped at once.
  var keepsOrder: Bool {
    looksSame && levels <= RectangleLooks(of: rects.reversed(), in: views.pictures[0]).levels(from: looks[1])
  }

  /// Whether it is only a spring's last step, after a transition that changed the rectangles by so much.
  func isTail(ofLevels latest: Float) -> Bool {
    levels <= latest
      * (looksSame ? MotionWatchLimits.maxSameLookShare : MotionWatchLimits.maxCreepShare)
  }

  /// Whether it may hold one transition of the element.
  var isWorthJudging: Bool { involvesElement && !holdsReturn && !isRecorders }

  /// Whether an element with one rectangle only turns in it. A whole turn shows only on the way.
  var isTurn: Bool {
    guard element.kind == .comesAndGoes else { return false }
    let turned: [Bool] = views.window.during(views.episode.span).map {
      RestChange.isTurn(of: rects[0], from: views.pictures[0], to: $0.pyramid)
    }
    return turned.last == true || 2 * turned.count { $0 } > turned.count
  }

  /// Its frames, and those beside it in which the rectangles hardly change, as in a slow start or a faint tail.
  var frames: [TimedPyramid] {
    let span: ClosedRange<Double> = views.episode.span
    // The rest is the one that is held longest, as the next motion may start just as slowly.
    func restTime(among frames: [TimedPyramid], like end: Int) -> Double? {
      func heldSeconds(_ frame: TimedPyramid) -> Double {
        (views.window.dropFirst(views.window.index(at: frame.time) + 1).first?.time ?? .infinity)
          - views.window[views.window.index(at: frame.time)].time
      }
      return frames.prefix {
        RectangleLooks(of: rects, in: $0.pyramid).levels(from: looks[end]) <= MotionWatchLimits.maxCreepShare
          * levels
      }.reversed().max { heldSeconds($0) < heldSeconds($1) }?.time
    }
    let start: Double? = restTime(
      among: views.window.during(span.lowerBound - StillLimits.leadSeconds...span.lowerBound).reversed(),
      like: 0)
    let end: Double? = restTime(
      among: views.window.during(span.upperBound...span.upperBound + StillLimits.leadSeconds), like: 1)
    return views.window.during(min(start ?? .infinity, span.lowerBound)...max(end ?? 0, span.upperBound))
  }

  /// - Parameter end: 0 for the picture before, and 1 for the one after.
  func rest(_ rect: Pose, at end: Int) -> Rest { Rest(Detection(pose: rect), at: end, in: views) }

  func named(_ rest: Rest) -> NamedRest {
    let outline: Pose = RestOutline.outline(in: rest.pose, of: rest.picture) ?? rest.pose
    return NamedRest(
      rect: rest.pose,
      outline: outline.reported(
        given: rest.pose, in: rest.picture, origin: element.origin, approvedRests: element.approvedRests))
  }

  /// Whether the recording starts or ends while a transition is still plainly under way.
  func cutsOff(_ transition: Transition) -> Bool {
    let episode: Episode = views.episode
    let shares: [Double] = transition.tracks.flatMap(\.samples)
      .filter { episode.span.lowerBound < $0.time && $0.time < episode.span.upperBound }.map(
        transition.gauge.share)
    return !isStepped && transition.verdict != .cut
      && (episode.opensInMotion && shares.min() ?? 1 > 2 * Pose.looseShare
        || episode.isCutOff && shares.max() ?? 0 < 1 - 2 * Pose.looseShare)
  }

  /// Whether the rectangles change. In a list of like rows, they may do so only on the way.
  private var involvesElement: Bool {
    guard element.kind == .moves else { return changes.contains(where: \.isChanged) }
    return changes.allSatisfy { $0.share >= MotionWatchLimits.minSwappedShare }
      || rects.allSatisfy { rect in
        let first = Thumbnail(of: rect, in: views.pictures[0])
        return views.window.during(views.episode.span).contains {
          first.concordance(with: Thumbnail(of: rect, in: $0.pyramid)) < PairLimits.stayingShare
        }
      }
  }

  /// Whether a still on the way is like the end, and a later one like the start. Then it is several transitions.
  private var holdsReturn: Bool {
    func isLike(_ end: Int, at time: Double) -> Bool {
      !rects.contains {
        RestChange(of: $0, from: views.pictures[end], to: views.window.picture(at: time)).isChanged
      }
    }
    // What has come and gone again may leave a trace in the codec, and no more.
    let isTrace: Bool =
      element.kind == .comesAndGoes
      && views.episode.pauseTimes.contains {
        levels < MotionWatchLimits.maxCreepShare
          * looks[0].levels(from: RectangleLooks(of: rects, in: views.window.picture(at: $0)))
      }
    return isTrace || views.episode.pauseTimes.drop { !isLike(1, at: $0) }.contains { isLike(0, at: $0) }
  }

  /// Whether it is a stale frame at an end of the file, or the picture is resized for a screenshot.
  private var isRecorders: Bool {
    guard !isStepped else { return false }
    return views.episode.hasStaleStill
      || views.episode.isCut && !changes.contains(where: \.isLocal)
        && MotionWatchLimits.screenshotShares.contains { share in
          let route = Route(
            from: rects[0], to: rects[0].scaled(by: share).placed(at: rects[0].centre * share))
          return [route, route.reversed].contains {
            isWholePictureResized(from: views.pictures[0], to: views.pictures[1], along: $0)
          }
        }
  }
}

/// What an element's rectangles show in one picture.
struct RectangleLooks {
  private let colours: [SIMD4<Float>]

  init(of rects: [Pose], in picture: Pyramid) {
    colours = rects.flatMap { Thumbnail(of: $0, in: picture).colours }
  }

  /// The root mean square of the differences in colour.
  func levels(from other: RectangleLooks) -> Float {
    (zip(colours, other.colours).reduce(0) { $0 + (($1.0 - $1.1) * ($1.0 - $1.1)).sum() }
      / Float(colours.count)).squareRoot()
  }
}

extension NamedElement {
  var rects: [Pose] { [from, to].compactMap { $0 } }
}

extension RestChange {
  var isChanged: Bool { share >= MotionWatchLimits.minChangedShare }
  var isLocal: Bool { surroundingShare < MotionWatchLimits.maxSurroundingShare * share }
}

extension Rest {
  var hasOutline: Bool { outline.score >= PairLimits.minOutlineScore }
}
