import RingGeometry

extension Ruling {
  /// The timing curve: of a scale's size, or else of the place of what slides on a straight line.
  ///
  /// - Parameter landing: The time from which the frames say no more about it.
  func curve(in active: Range<Int>, before landing: Double) -> Curve? {
    let route: Route = flight.route
    let roles: [Track.Role] = isOneObject ? [.whole] : [.departing, .arriving]
    let earliest: Double = flight.frames[active.lowerBound].time - flight.frameSeconds
    let seen: [(time: Double, pose: Pose)] = flight.frames[(active.lowerBound - 1)...]
      .filter { $0.time < landing }.flatMap { frame in
        roles.compactMap { shown($0, in: frame) }.filter { isOneObject || $0.plainnessInMotion > 0.5 }
          .map { (max(frame.time, earliest), $0.pose) }
      }
    func fitted(by progress: (Pose) -> Double) -> Curve? {
      Curve.fitted(to: seen.map { Curve.Point(time: $0.time, progress: progress($0.pose)) })
    }
    if verdict == .scale, let curve: Curve = fitted(by: route.sizeProgress) { return curve }
    // Off the straight line, distance along it is not the animation's progress.
    let way: SIMD2<Double> = route.to.centre - route.from.centre
    let isStraight: Bool = seen.allSatisfy {
      abs(($0.pose.centre - route.from.centre).share(along: SIMD2(way.y, -way.x)))
        < JudgingLimits.maxBendShare
    }
    // A picture that is cropped anew has a truer centre than size. It stands in if most frames have the two in step.
    let inStepCount: Int = seen.count {
      abs(route.placeProgress(of: $0.pose) - route.sizeProgress(of: $0.pose)) < JudgingLimits.inStepShare
    }
    let slides: Bool =
      verdict == .scale ? 2 * inStepCount > seen.count : [.slideCrossfade, .slideSnap].contains(verdict)
    return slides && route.travels && isStraight ? fitted(by: route.placeProgress) : nil
  }
}
