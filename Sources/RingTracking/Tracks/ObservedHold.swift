import RingMotion

/// The frames in which a tracked element kept one pose, and how it looked in them.
final class ObservedHold {
  /// Contrast is measured to about this share, so only a larger change is a fade.
  private static let contrastError: Float = 0.04

  let track: Int
  /// Numbers of distinct frames.
  let firstFrame: Int
  private(set) var lastFrame: Int
  private(set) var latest: Observation
  /// Its pose is the outer edge, averaged over time.
  private(set) var hold: Hold
  /// When it had finished fading in, and when it was last seen not to be fading out, in seconds.
  private(set) var solidSince: Double
  private(set) var solidUntil: Double
  /// Set once a rest that includes it has had its arrival, or its departure, dealt with.
  var isArrivalClosed: Bool = false
  var isDepartureClosed: Bool = false
  /// What came of the best pairing that started here.
  var fate: RestingRing.Fate?

  private let parameters: TrackingParameters
  /// Below this contrast, what shows here is the ghost of an earlier element.
  private let ghostLevels: Float
  private var clearSeconds: Double = 0
  private var strokeSeconds: Double = 0
  private var strokeSum: Double = 0
  /// The contrast that counts as solid, and the latest one that differed from the one before.
  private var solidLevels: Float
  private var mark: (levels: Float, time: Double)
  /// The stretch for which its colours have been as they are now.
  private var phase: (first: Appearance, seconds: Double)
  private var best: (observation: Observation, worth: Double)
  /// How it last looked for a while, if that was not as usual.
  private(set) var lastSteady: Appearance?

  /// The mean width of the stroke, or 0 if it was mostly seen as a filled shape.
  var strokePx: Double { 2 * strokeSeconds > hold.seconds ? strokeSum / strokeSeconds : 0 }
  /// The observation that it kept longest and most plainly.
  var usual: Observation { best.observation }
  /// Its usual appearance and its latest steady one, since an element may change while it rests.
  var appearances: [Appearance] { [usual.appearance] + (lastSteady.map { [$0] } ?? []) }

  /// - Parameter earlier: The track's latest holds.
  init(
    _ observation: Observation, track: Int, frame: Int, time: Double, after earlier: ArraySlice<ObservedHold>,
    parameters: TrackingParameters
  ) {
    (self.track, self.parameters) = (track, parameters)
    (firstFrame, lastFrame, latest) = (frame, frame, observation)
    let levels: Float = observation.appearance.contrast
    ghostLevels =
      parameters.ghostShare * (earlier.first { $0.isGhost(observation) }?.usual.appearance.contrast ?? 0)
    hold = Hold(
      pose: observation.pose, since: time, until: time,
      isClear: observation.detection.isClear && ghostLevels == 0,
      touchesEdge: frame == 0, contrast: Double(levels))
    (solidSince, solidUntil, solidLevels, mark) = (time, time, levels, (levels, time))
    phase = (observation.appearance, 0)
    best = (observation, 0)
  }

  /// Records that the latest observation was on screen until `time`.
  func extend(until time: Double) {
    let seconds: Double = time - hold.until
    guard seconds > 0 else { return }
    let levels: Float = latest.appearance.contrast
    hold.until = time
    let shape: Shape = hold.pose.shape
    hold.pose = hold.pose.moved(towards: latest.pose, by: seconds / hold.seconds)
    hold.pose.shape = shape
    if latest.detection.isClear && levels >= ghostLevels { clearSeconds += seconds }
    hold.isClear = 3 * clearSeconds >= hold.seconds
    if latest.detection.strokePx > 0 {
      strokeSeconds += seconds
      strokeSum += seconds * latest.detection.strokePx
    }
    phase.seconds += seconds
    let worth: Double = phase.seconds * Double(levels) * latest.detection.coverage
    if worth > best.worth { (best, hold.contrast) = ((latest, worth), Double(levels)) }
    if phase.seconds >= parameters.motion.minPauseSeconds,
      phase.first.inkDistance(to: usual.appearance) > parameters.noiseLevels
    {
      lastSteady = latest.appearance
    }
    // An element that stays dimmed is as solid as it will be.
    if time - mark.time >= parameters.lastingSeconds { solidLevels = levels }
    if levels >= (1 - Self.contrastError) * solidLevels { solidUntil = time }
    hold.endsFading = Double(levels) < parameters.motion.fadingOpacity * hold.contrast
  }

  /// Records that the element is here in `frame`, with a new observation if its pixels changed.
  func confirm(_ observation: Observation?, frame: Int) {
    lastFrame = frame
    guard let observation else { return }
    latest = observation
    let levels: Float = observation.appearance.contrast
    if (1 - Self.contrastError) * levels > solidLevels {
      if hold.until - solidSince < parameters.lastingSeconds {
        (solidSince, solidUntil) = (hold.until, hold.until)
      }
      solidLevels = levels
    }
    if abs(levels - mark.levels) > Self.contrastError * solidLevels { mark = (levels, hold.until) }
    if observation.appearance.inkDistance(to: phase.first) > parameters.noiseLevels / 2 {
      phase = (observation.appearance, 0)
    }
  }

  /// Whether an observation is only what compression leaves here once the element has gone.
  func isGhost(_ observation: Observation) -> Bool {
    observation.appearance.contrast < parameters.ghostShare * usual.appearance.contrast
      && observation.detection.isSame(as: latest.detection)
  }

  func reachRecordingEnd() { hold.touchesEdge = true }
}

/// One element, followed from frame to frame.
final class ElementTrack {
  let id: Int
  /// Never empty.
  var holds: [ObservedHold]
  /// Set when the element has been lost for too long to be taken up again.
  var hasEnded: Bool = false

  var current: ObservedHold { holds[holds.count - 1] }

  init(first: ObservedHold) {
    id = first.track
    holds = [first]
  }

  /// Whether it was last seen in motion.
  var isInFlight: Bool { holds.count > 1 && current.firstFrame == current.lastFrame }

  /// Where the element would be at `time` if it kept its speed.
  func prediction(at time: Double) -> Pose {
    guard isInFlight else { return current.latest.pose }
    let previous: ObservedHold = holds[holds.count - 2]
    let elapsed: Double = time - current.hold.since
    let earlier: Double =
      previous.firstFrame == previous.lastFrame ? current.hold.since - previous.hold.since : elapsed
    var pose: Pose = previous.latest.pose.moved(
      towards: current.latest.pose, by: 1 + min(elapsed / max(earlier, 1e-3), 3))
    pose.shape = current.latest.pose.shape
    return pose.size.min() > 1 ? pose : current.latest.pose
  }
}
