import RingGeometry
import RingImaging

extension MappedFlight {
  /// Follows the objects through every frame at full size, and gives the verdict. A scale is inspected for glitches.
  ///
  /// - Parameters:
  ///   - earlier: Distinct frames that lead up to the flight's, in time order. They bear only on glitches.
  ///   - later: The same for those that follow.
  ///   - isStepped: Whether the recorder dropped and held no frame.
  ///   - threadCount: How many frames may be searched at once. It never changes the result.
  package func refined(
    earlier: @autoclosure () -> [TimedPyramid] = [], later: @autoclosure () -> [TimedPyramid] = [],
    isStepped: Bool = false, threadCount: Int = 1
  )
    -> Ruling
  {
    let matcher = Matcher(bank: map.bank)
    let tracker = ObjectTracker(map: map, objects: output.objects, matcher: matcher, frames: frames)
    let whole: ObjectTracker.Path? =
      reading.mayBeOneObject ? tracker.path(of: End.allCases, threadCount: threadCount) : nil
    let looks: [ObjectTracker.Path] = (map.isReversed ? [End.to, .from] : [.from, .to]).map { end in
      guard reading.isScale, let whole else { return tracker.path(of: [end], threadCount: threadCount) }
      return tracker.path(of: end, along: whole)
    }
    let flight = AlignedFlight(
      route: map.route,
      frames: concurrentMap(count: frames.count, threadCount: threadCount) { index in
        let picture: Pyramid = frames[index].pyramid
        // Only the tracks that are reported are measured finely.
        let own: [Match?] = looks.map { path in
          path[index].map { reading.fakeMargin < 0 ? matcher.polished($0, in: picture) : $0.match }
        }
        let one: Match? = whole?[index].map { found in
          let match: Match = matcher.polished(found, in: picture)
          return map.route.hasAnyOutline ? match.withMeasuredCorners(in: picture) : match
        }
        // The first and the last frame are the rests, whatever else they show.
        let present: [Match?] = index == 0 ? [own[0]] : index == frames.count - 1 ? [own[1]] : own
        let plainer: Match? = present.compactMap { $0 }.max { $0.score * $0.opacity < $1.score * $1.opacity }
        return AlignedFlight.Frame(
          time: frames[index].time, whole: whole == nil ? plainer : one, departing: own[0], arriving: own[1],
          difference: map.history.differences(ofFrame: index).plain)
      }, reading: reading)
    var ruling = Ruling(flight)
    ruling.isStepped = isStepped
    if ruling.verdict == .scale {
      ruling.inspected = Trail(of: flight, frames: frames, earlier: earlier(), later: later()).inspected()
    }
    return ruling
  }
}
