import RingGeometry

/// A value at a time in seconds.
package typealias TimedValue = (time: Double, value: Double)

/// Straight lines between points in time order, level beyond the ends.
package func interpolate(_ points: [TimedValue], at time: Double) -> Double {
  guard let next: Int = points.firstIndex(where: { $0.time > time }) else { return points.last?.value ?? 0 }
  guard next > 0 else { return points[0].value }
  let share: Double = (time - points[next - 1].time) / (points[next].time - points[next - 1].time)
  return points[next - 1].value + (points[next].value - points[next - 1].value) * share
}

extension Transition {
  /// Under this share of the smaller diameter, travel is too short to measure progress by.
  private static let minTravelShare: Double = 0.5

  /// Whether either rest is not a ring, so that it has a width and a height to speak of.
  package var hasSides: Bool { from.shape != .ring || to.shape != .ring }

  /// How far along it was in each frame in flight, from 0 to 1: by distance where something travels, else by
  /// the fade, else by what the transition changes.
  package var measuredProgress: [TimedValue] {
    let distancePx: Double = from.distance(to: to)
    let travelling: [Track] = tracks.filter {
      min($0.travelPx, distancePx) > Self.minTravelShare * min(from.diameter, to.diameter)
    }
    // Unlinked copies do not follow the path between the rests.
    let usesTravel: Bool = !travelling.isEmpty && !kind.hasOneRest && Fault(behind: self) != .unlinked
    var clearest: [Double: (opacity: Double, value: Double)] = [:]
    for track in usesTravel ? travelling : tracks {
      for sample in track.samples where sample.opacity > clearest[sample.time]?.opacity ?? -1 {
        let value: Double =
          switch track.role {
          case _ where usesTravel: (sample.pose.centre - from.centre).share(along: to.centre - from.centre)
          case .departing: 1 - sample.opacity
          case .arriving: sample.opacity
          case .whole: gauge.share(at: sample)
          }
        clearest[sample.time] = (sample.opacity, value)
      }
    }
    // Copies that ride their pages can be anywhere, and only a fitted curve vouches for an overshoot.
    return clearest.filter { $0.key > start && $0.key < end && $0.value.value.isFinite }
      .map { ($0.key, $0.value.value.clampedToUnit) }.sorted { $0.time < $1.time }
  }
}
