import Foundation
import RingImaging
import RingMotion

/// A frame that differs from the one before, with the elements that were found in what changed.
struct SearchedFrame: Sendable {
  let time: Double
  let pyramid: Pyramid
  let workingScale: Float
  let changes: ChangeMap
  let observations: [Observation]
}

/// Links each frame's elements to those of the frames before, into tracks.
///
/// Tracks only tell where elements rest. Which rests belong together is decided later, with both ends known,
/// so a track that hops or breaks does little harm.
final class Tracker {
  let detectors: Detectors
  let parameters: TrackingParameters
  /// Oldest first. Whoever has finished with an ended track removes it.
  var tracks: [ElementTrack] = []
  private(set) var history: History = History()

  private let trace: Trace?
  private var frame: Int = -1
  private var nextTrackID: Int = 0

  init(detectors: Detectors, parameters: TrackingParameters, trace: Trace?) {
    self.detectors = detectors
    self.parameters = parameters
    self.trace = trace
  }

  /// Records that the last frame was still on screen at `time`.
  func hold(until time: Double) {
    for track in tracks where track.current.lastFrame == frame { track.current.extend(until: time) }
  }

  func finish() {
    for track in tracks {
      if track.current.lastFrame == frame { track.current.reachRecordingEnd() }
      track.hasEnded = true
    }
  }

  func add(_ searched: SearchedFrame) {
    frame += 1
    for track in tracks where !track.hasEnded { track.hasEnded = isLost(track, at: searched.time) }
    var fresh: [Observation] = searched.observations
    // The longest holds choose first, so that an element passing over another cannot take its place.
    var loose: [ElementTrack] = tracks.filter { !$0.hasEnded }
      .sorted { $0.current.hold.seconds > $1.current.hold.seconds }
      .filter { !confirmStill($0, in: searched, fresh: &fresh) }
    link(&loose, to: &fresh, time: searched.time)
    for track in loose { seek(track, in: searched, fresh: fresh) }
    for observation in fresh.prefix(max(Capacity.tracks - tracks.count { !$0.hasEnded }, 0)) {
      let first: ObservedHold = ObservedHold(
        observation, track: nextTrackID, frame: frame, time: searched.time, after: [], parameters: parameters)
      tracks.append(ElementTrack(first: first))
      nextTrackID += 1
    }
    let present: [ObservedHold] = tracks.map(\.current).filter { $0.lastFrame == frame }
    let snapshot: Snapshot = Snapshot(
      frame: frame, time: searched.time,
      sightings: present.map { Snapshot.Sighting(observation: $0.latest, hold: $0) },
      places: present.map {
        Snapshot.Place(
          pose: $0.latest.pose, track: $0.track,
          mayBePassing: $0.latest.detection.isClear && $0.hold.seconds < parameters.motion.minPauseSeconds)
      },
      picture: searched.pyramid.levels.first {
        $0.scale >= searched.workingScale && $0.picture.width * $0.picture.height <= Capacity.pictureAreaPx
      }, sketch: detectors[.box] == nil ? nil : Sketch(of: searched.pyramid))
    history.append(snapshot)
    let size: SIMD2<Double> = SIMD2(
      Double(searched.pyramid.finest.picture.width), Double(searched.pyramid.finest.picture.height))
    history.screen = Pose(x: size.x / 2, y: size.y / 2, width: size.x, height: size.y, cornerRadius: 0)
    trace?.record(snapshot, changes: searched.changes, workingScale: searched.workingScale)
  }

  private func extend(_ track: ElementTrack, with observation: Observation, time: Double) {
    track.holds.append(
      ObservedHold(
        observation, track: track.id, frame: frame, time: time, after: track.holds.suffix(3),
        parameters: parameters))
  }

  /// An element that was still and has gone is gone. One in flight may be missed for a few frames.
  private func isLost(_ track: ElementTrack, at time: Double) -> Bool {
    let goneSeconds: Double = time - track.current.hold.until
    guard track.isInFlight else { return goneSeconds > parameters.maxDropoutSeconds }
    let missedFewFrames: Bool = frame - 1 - track.current.lastFrame <= 2
    return goneSeconds
      > (missedFewFrames ? parameters.motion.maxStallSeconds : parameters.motion.minPauseSeconds)
  }

  // MARK: Still elements

  /// Whether the element is where it was. If so, its observation is taken out of `fresh`.
  private func confirmStill(_ track: ElementTrack, in searched: SearchedFrame, fresh: inout [Observation])
    -> Bool
  {
    let hold: ObservedHold = track.current
    let last: Detection = hold.latest.detection
    let change: ChangeMap.Change = searched.changes.change(
      along: last.pose, workingScale: searched.workingScale)
    // An element this faint can fade away without changing any tile enough.
    let isTooFaint: Bool =
      hold.hold.isClear && hold.latest.appearance.outlineContrast < 1.3 * parameters.noiseLevels
    // One that has only just come may be creeping, by less than a change of shape.
    let isSettled: Bool = hold.hold.seconds >= parameters.lastingSeconds || !hold.hold.isClear
    var observation: Observation?
    if hold.lastFrame == frame - 1, !isTooFaint, change == .none || (change == .shade && isSettled) {
      observation = change == .shade ? Observation(last, in: searched.pyramid) : nil
    } else {
      guard searched.time - hold.hold.until <= parameters.maxDropoutSeconds else { return false }
      let (rest, motion): (Pose, MotionParameters) = (hold.hold.pose, parameters.motion)
      observation =
        fresh.first { abs($0.pose.x - rest.x) < rest.width && motion.isStill($0.pose, at: rest) }
        ?? measureAgain(track, in: searched, fresh: fresh)
      if observation == nil { return false }
    }
    if observation.map(hold.isGhost) == true { return false }
    if isReplacedPage(hold, in: searched) {
      track.hasEnded = true
      return true
    }
    let confirmed: Detection = observation?.detection ?? last
    fresh.removeAll { $0.detection.isSame(as: confirmed) }
    hold.confirm(observation, frame: frame)
    return true
  }

  /// The screen's outline never changes, so a page has gone once its content has.
  private func isReplacedPage(_ hold: ObservedHold, in searched: SearchedFrame) -> Bool {
    let pose: Pose = hold.hold.pose
    guard pose.shape == .box, 5 * pose.width * pose.height > 4 * history.screen.width * history.screen.height
    else { return false }
    return Face(of: hold.latest.pose, in: searched.pyramid).distance(to: hold.usual.appearance.face) > 2
      * parameters.noiseLevels
  }

  /// Detection misses an element that is fading or partly covered. Knowing where to look finds it.
  private func measureAgain(_ track: ElementTrack, in searched: SearchedFrame, fresh: [Observation])
    -> Observation?
  {
    let last: Detection = track.current.latest.detection
    guard track.current.hold.isClear, let detector: any ShapeDetector = detectors[last.pose.shape],
      var again: Detection = detector.measure(
        last, capturePx: Double(last.resolutionPx), in: searched.pyramid),
      parameters.motion.isStill(again.pose, at: track.current.hold.pose), 2 * again.coverage >= last.coverage,
      // An element that has crept a little still has part of its outline where it was.
      !fresh.contains(where: {
        $0.detection.isSame(as: again) && $0.detection.coverage > 1.15 * again.coverage
      })
    else { return nil }
    // A letter that slips through detection once must not stay for good. What was followed here is no letter.
    again.isClear =
      again.isClear && (track.holds.count > 3 || !detector.isLookalike(again, in: searched.pyramid))
    return Observation(again, in: searched.pyramid)
  }

  // MARK: Moving elements

  /// Links tracks and observations, cheapest pair first, and takes the linked ones out of both lists.
  private func link(_ loose: inout [ElementTrack], to fresh: inout [Observation], time: Double) {
    var links: [(cost: Double, track: Int, observation: Int)] = []
    for (trackIndex, track) in loose.enumerated() {
      let predicted: Pose = track.prediction(at: time)
      for (index, observation) in fresh.enumerated() {
        if let cost: Double = cost(of: observation, following: track, predicted: predicted) {
          links.append((cost, trackIndex, index))
        }
      }
    }
    var (linkedTracks, linkedObservations): (Set<Int>, Set<Int>) = ([], [])
    for link in links.sorted(by: { $0.cost < $1.cost })
    where !linkedTracks.contains(link.track) && !linkedObservations.contains(link.observation) {
      linkedTracks.insert(link.track)
      linkedObservations.insert(link.observation)
      extend(loose[link.track], with: fresh[link.observation], time: time)
    }
    loose = loose.indices.filter { !linkedTracks.contains($0) }.map { loose[$0] }
    fresh = fresh.indices.filter { !linkedObservations.contains($0) }.map { fresh[$0] }
  }

  /// How unlikely a step is: for its travel in diameters and its growth, both as logarithms, for the frames and
  /// the share of the outline that went unseen, and for its change of colour. Nil if it is out of the question.
  private func cost(of observation: Observation, following track: ElementTrack, predicted: Pose) -> Double? {
    let last: Observation = track.current.latest
    let (old, new): (Pose, Pose) = (last.pose, observation.pose)
    let travelPx: Double = min(
      new.distance(to: predicted), new.distance(to: old) + old.distance(to: predicted) / 4)
    let sizePx: Double = max(old.diameter, new.diameter)
    guard travelPx < 6 * sizePx else { return nil }
    let unseen: Double =
      0.15 * Double(min(frame - 1 - track.current.lastFrame, 4))
      + 0.8 * max(last.detection.coverage - observation.detection.coverage, 0)
      + 0.5 * Double([last, observation].count { !$0.detection.isClear })
    let byPose: Double =
      1.2 * log(1 + travelPx / sizePx) + abs(log(new.width / old.width)) + abs(log(new.height / old.height))
      + unseen
    guard byPose < parameters.maxStepCost else { return nil }
    let contrasts: SIMD2<Float> =
      SIMD2(last.appearance.contrast, observation.appearance.contrast) + parameters.noiseLevels
    let recolouring: Double =
      0.3 * Double(log(contrasts.max() / contrasts.min())) + 3
      * (1 - Comparer(parameters: parameters).agreement(of: observation.appearance, with: last.appearance))
    // An element that keeps its centre may well change colour, as a pressed button does.
    let staysPut: Bool = new.distance(to: old) < parameters.motion.looseShare * sizePx
    let cost: Double = byPose + (staysPut ? min(recolouring, parameters.maxStepCost / 3) : recolouring)
    return cost < parameters.maxStepCost ? cost : nil
  }

  /// Looks for a moving element where it should be by now.
  private func seek(_ track: ElementTrack, in searched: SearchedFrame, fresh: [Observation]) {
    let last: Detection = track.current.latest.detection
    // The smallest rings are not searched for in every frame, so even their first step has to be sought.
    let isSmall: Bool =
      last.pose.shape == .ring
      && last.pose.diameter < FrameLimits.smallestQuickPx * Double(searched.workingScale)
      && last.coverage >= Double(RingLimits.wholeShare)
    guard track.current.lastFrame == frame - 1, track.holds.count > 1 || isSmall,
      track.holds.suffix(3).contains(where: \.hold.isClear)
    else { return }
    var guess: Detection = last
    guess.pose = track.prediction(at: searched.time)
    let capturePx: Double = min(
      0.3 * guess.pose.distance(to: track.current.latest.pose) + 2, 0.15 * guess.pose.radius)
    guard let found: Detection = detectors.measure(guess, capturePx: capturePx, in: searched.pyramid),
      !tracks.contains(where: {
        $0.current.lastFrame == frame && $0.current.latest.detection.isSame(as: found)
      }),
      !fresh.contains(where: { $0.detection.isSame(as: found) })
    else { return }
    let observation: Observation = Observation(found, in: searched.pyramid)
    if cost(of: observation, following: track, predicted: guess.pose) != nil {
      extend(track, with: observation, time: searched.time)
    }
  }
}
