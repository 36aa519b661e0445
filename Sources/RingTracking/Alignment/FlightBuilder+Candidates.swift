import RingMotion

/// Which of a frame's observations could be the element, and how well each matches it.
extension FlightBuilder {
  /// An outline on the way is worth a little less than a match in content too.
  private static let outlineScore: Double = 0.9

  private var way: StraightWay { container.way }
  private var clipping: Clipping { Clipping(screen: history.screen, parameters: parameters.motion) }

  /// - Parameter strangers: The tracks that have rests of their own.
  func candidates(in snapshot: Snapshot, strangers: Set<Int>) -> [Flight.Candidate] {
    let ownTracks: (Int, Int) = (departure.track.id, arrival.track.id)
    func isOwn(_ track: Int) -> Bool { track == ownTracks.0 || track == ownTracks.1 }
    // Beside an element that is followed all the way, a neighbour that keeps clear of it tells nothing.
    let own: Pose? = departure.leads(to: arrival) ? snapshot.places.first { isOwn($0.track) }?.pose : nil
    let near: [(detourPx: Double, index: Int)] = snapshot.places.indices.compactMap { index in
      let (pose, track): (Pose, Int) = (snapshot.places[index].pose, snapshot.places[index].track)
      if isOwn(track) { return (0, index) }
      guard isInReach(pose), own?.overlaps(pose) != false || !strangers.contains(track) else { return nil }
      let isContainer: Bool = isOnWay(pose) && snapshot.sightings[index].observation.detection.isClear
      return (
        isContainer ? 0 : pose.offsetPx(from: departure.pose) + pose.offsetPx(from: arrival.pose), index
      )
    }
    var (found, triedCount): ([Flight.Candidate], Int) = ([], 0)
    for (_, index) in near.sorted(by: { $0.detourPx < $1.detourPx }) {
      guard triedCount < 2 * Capacity.candidates,
        found.count < (isTracked ? Capacity.candidates / 2 : Capacity.candidates)
      else { break }
      guard !isBystander(snapshot.places[index].pose) else { continue }
      let (observation, track): (Observation, Int) = (
        snapshot.sightings[index].observation, snapshot.places[index].track
      )
      triedCount += 1
      if observation.detection.isClear, isOnWay(observation.pose) {
        found.append(
          Flight.Candidate(pose: observation.pose, score: Self.outlineScore * observation.detection.coverage))
        continue
      }
      guard
        var candidate: Flight.Candidate = candidate(observation, isTracked: isOwn(track) && isTracked)
      else {
        continue
      }
      if !isOwn(track) && strangers.contains(track) { candidate.score /= 2 }
      found.append(candidate)
    }
    // A round detail of a picture would pass for a size in between, but matches less well than the picture.
    return found.filter { inner in
      !found.contains {
        $0.pose.contains(inner.pose) && $0.score > 1.2 * inner.score
          && $0.opacity(as: .whole) >= parameters.motion.fadingOpacity
      }
    }
  }

  /// The observation as a candidate, if it could be the element. One that was tracked from rest to rest may
  /// change colour.
  func candidate(_ observation: Observation, isTracked: Bool) -> Flight.Candidate? {
    // A click highlight has the colours of many a disc.
    guard !observation.appearance.isHollow || templates.contains(where: \.isStroke) else { return nil }
    let seen: Pose = observation.pose.inset(by: strokePx(of: observation.detection) / 2)
    let isContainer: Bool = isTracked && mayBeContainer && observation.detection.isClear
    // A container that is followed until it fills the screen is not a page that slides in.
    let pose: Pose =
      isContainer && templates.contains(where: \.fillsScreen)
      ? seen
      : clipping.completed(seen, between: restPoses)
    guard pose != seen || !clipping.isCutOff(seen, between: restPoses),
      isContainer || keepsProportions(pose), !isHybrid(pose)
    else { return nil }
    let (old, new): (Comparer.Match, Comparer.Match) = (
      match(observation.appearance, with: departure), match(observation.appearance, with: arrival)
    )
    let isRecoloured: Bool = max(old.agreement, new.agreement) < parameters.minAgreement
    guard !isRecoloured || (isTracked && observation.detection.isClear) else { return nil }
    let opacities: SIMD2<Double> =
      isRecoloured ? .one : SIMD2(old.opacity.clampedToUnit, new.opacity.clampedToUnit)
    guard max(opacities[0], opacities[1]) >= Double(parameters.ghostShare) / 2 else { return nil }
    var candidate: Flight.Candidate = Flight.Candidate(
      pose: pose, departingOpacity: opacities[0],
      arrivingOpacity: opacities[1],
      score: max(old.score, new.score, isTracked ? 0.6 : 0)
        * (0.8 + 0.2 * observation.detection.coverage))
    // The hidden part of a box was not measured, so it is too unsure to show a glitch.
    if pose != seen { candidate.score = min(candidate.score, 0.9 * parameters.motion.fadingOpacity) }
    return candidate
  }

  private func match(_ seen: Appearance, with rest: TrackedRest) -> Comparer.Match {
    let usual: Comparer.Match = comparer.match(seen, with: rest.core.usual.appearance)
    guard let lastSteady: Appearance = rest.core.lastSteady else { return usual }
    let latest: Comparer.Match = comparer.match(seen, with: lastSteady)
    return latest.agreement > usual.agreement ? latest : usual
  }

  private func isHybrid(_ pose: Pose) -> Bool {
    pose.shape == .box && way.isHybrid(pose)
      && restPoses.allSatisfy { pose.sizeDifferencePx(from: $0) > parameters.motion.looseErrorPx(of: $0) }
  }

  /// Whether a clear outline that was found blind would be the container, between its rests.
  private func isOnWay(_ pose: Pose) -> Bool {
    mayBeContainer && way.progress(of: pose).map((0...1).contains) == true
      && !clipping.isCutOff(pose, between: restPoses) && !isNearRest(pose)
  }

  /// Whether a box's width and height are about as far along as each other. Any two lines across any two others
  /// make a box, but few make one of a size that the element could have.
  private func keepsProportions(_ pose: Pose) -> Bool {
    let (from, change): (SIMD2<Double>, SIMD2<Double>) = (
      departure.pose.size, arrival.pose.size - departure.pose.size
    )
    let offset: SIMD2<Double> = pose.size - from
    let offLinePx: Double = abs(offset.x * change.y - offset.y * change.x) / change.length
    let progress: Double = offset.share(along: change).clampedToUnit
    // Two copies that zoom keep their own aspects, and one side may lead the other in mid-flight.
    let isZoomed: Bool = restPoses.contains {
      abs(pose.width * $0.height / (pose.height * $0.width) - 1) < parameters.motion.looseShare
    }
    return isZoomed
      || offLinePx <= parameters.motion.looseErrorPx(of: pose) + progress * (1 - progress) * change.length / 2
  }

  /// Each of two superimposed copies may keep its own stroke. Any other inner edge is something behind them.
  private func strokePx(of detection: Detection) -> Double {
    let expectedPx: Double = strokePx(outerDiameter: detection.pose.diameter)
    let widthsPx: [Double] = [expectedPx, strokesPx.from, strokesPx.to].sorted()
    let isOwn: Bool =
      expectedPx > 0 && detection.strokePx > widthsPx[0] / 2
      && detection.strokePx < 1.3 * widthsPx[2] + Double(detection.resolutionPx)
    return isOwn ? detection.strokePx : expectedPx
  }
}
