import RingMotion

/// One ring in one frame.
struct Sighting: Sendable {
  let rim: Rim
  let look: Look
  let contrast: Float

  init(_ rim: Rim, in pyramid: Pyramid) {
    look = Look(of: rim, in: pyramid)
    contrast = look.contrast
    var rim: Rim = rim
    rim.isClear = rim.isClear && contrast >= FollowingLimits.ghostLevels
    self.rim = rim
  }

  /// The outer edge, which does not jump when a stroke's inner edge comes and goes.
  var bounds: Pose {
    Pose(
      x: Double(rim.outer.centre.x), y: Double(rim.outer.centre.y), diameter: Double(2 * rim.outer.radius))
  }
}

/// The frames in which a followed ring held one place and size.
final class Station {
  let trailID: Int
  /// Numbers of distinct frames.
  let firstFrame: Int
  private(set) var lastFrame: Int
  private(set) var latest: Sighting
  /// Its circle is the outer edge, averaged over time.
  private(set) var stay: Stay
  /// The mean width of the stroke, or 0 if it was mostly seen as a disc.
  var strokePx: Double { 2 * strokeSeconds > heldSeconds ? strokeSum / strokeSeconds : 0 }
  /// Along the middle of the stroke.
  var pose: Pose { Pose(x: stay.pose.x, y: stay.pose.y, diameter: stay.pose.diameter - strokePx) }
  private(set) var reachesRecordingEnd: Bool = false

  /// Set once the rest's arrival has been dealt with, and once its departure has.
  var isArrivalSettled: Bool = false
  var isDepartureTaken: Bool = false
  /// Whether a transition ends here.
  var endsTransition: Bool = false
  var fate: RestingRing.Fate?

  /// When the ring's contrast last grew. One that is still fading in has not arrived yet.
  private(set) var brightenedAt: Double
  private var brightest: Float
  /// Below this contrast, what shows here is the ghost of an earlier ring.
  private var ghostLevels: Float = 0

  private var heldSeconds: Double = 0
  private var clearSeconds: Double = 0
  private var strokeSeconds: Double = 0
  private var strokeSum: Double = 0
  private var phase: (first: Look, seconds: Double)
  private var best: (sighting: Sighting, worth: Double)
  private var lastSteady: Look?

  init(_ sighting: Sighting, trailID: Int, frame: Int, time: Double, isFirstFrame: Bool) {
    self.trailID = trailID
    (firstFrame, lastFrame, latest) = (frame, frame, sighting)
    stay = Stay(
      pose: sighting.bounds, since: time, until: time, isClear: sighting.rim.isClear,
      touchesEdge: isFirstFrame)
    (brightenedAt, brightest) = (time, sighting.contrast)
    phase = (sighting.look, 0)
    best = (sighting, 0)
  }

  /// The ring's usual look: the one that it held longest and most plainly.
  var look: Look { best.sighting.look }
  /// How much of its rim usually shows.
  var share: Float { best.sighting.rim.share }
  /// Its usual look and its latest steady one, since a ring may change while it rests.
  var looks: [Look] { [look] + (lastSteady.map { [$0] } ?? []) }

  /// Records that the latest sighting was on screen until `time`.
  func hold(until time: Double) {
    let seconds: Double = time - stay.until
    guard seconds > 0 else { return }
    stay.until = time
    heldSeconds += seconds
    stay.pose = stay.pose.moved(towards: latest.bounds, by: seconds / heldSeconds)
    if latest.rim.isClear && latest.contrast >= ghostLevels { clearSeconds += seconds }
    stay.isClear = 3 * clearSeconds >= heldSeconds
    if latest.rim.isStroke {
      strokeSeconds += seconds
      strokeSum += seconds * Double(latest.rim.strokePx)
    }
    phase.seconds += seconds
    let worth: Double = phase.seconds * Double(latest.contrast * latest.rim.share)
    if worth > best.worth { best = (latest, worth) }
    if phase.seconds >= FollowingLimits.steadyLookSeconds { lastSteady = latest.look }
  }

  /// Records that the ring is here in `frame`, with a new sighting if its pixels changed.
  func confirm(_ sighting: Sighting?, frame: Int) {
    lastFrame = frame
    guard let sighting else { return }
    latest = sighting
    if sighting.contrast * Float(MotionLimits.solidOpacity) > brightest {
      (brightenedAt, brightest) = (stay.until, sighting.contrast)
    }
    if sighting.look.rimDistance(to: phase.first) > FollowingLimits.lookChangeLevels {
      phase = (sighting.look, 0)
    }
  }

  /// Whether a sighting is only what compression leaves here once the ring has gone.
  func isGhost(_ sighting: Sighting) -> Bool {
    sighting.contrast < FollowingLimits.ghostShare * best.sighting.contrast
      && sighting.rim.isSame(as: latest.rim)
  }

  /// Records that this began as the ghost of `other`'s ring.
  func haunt(_ other: Station) {
    ghostLevels = FollowingLimits.ghostShare * other.best.sighting.contrast
    stay.isClear = false
  }

  func reachRecordingEnd() {
    reachesRecordingEnd = true
    stay.touchesEdge = true
  }
}

/// One ring, followed from frame to frame.
final class Trail {
  let id: Int
  /// Never empty.
  var stations: [Station]
  /// Set when the ring has been lost for too long to be taken up again.
  var hasEnded: Bool = false

  var current: Station { stations[stations.count - 1] }

  init(first: Station) {
    id = first.trailID
    stations = [first]
  }

  /// Where the ring would be at `time` if it kept its speed.
  func prediction(at time: Double) -> Pose {
    guard stations.count > 1, current.firstFrame == current.lastFrame else { return current.latest.bounds }
    let previous: Station = stations[stations.count - 2]
    let elapsed: Double = time - current.stay.since
    let earlier: Double =
      previous.firstFrame == previous.lastFrame ? current.stay.since - previous.stay.since : elapsed
    return previous.latest.bounds.moved(
      towards: current.latest.bounds, by: 1 + min(elapsed / max(earlier, 1e-3), 3))
  }
}
