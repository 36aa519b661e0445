import Foundation
import RingImaging
import RingMotion

/// A frame that differs from the one before, with the rings that were found in what changed.
struct SearchedFrame: Sendable {
  let time: Double
  let pyramid: Pyramid
  let workingScale: Float
  let changes: ChangeMap
  let sightings: [Sighting]
}

/// Links each frame's rings to those of the frames before, into trails.
final class Follower {
  /// Oldest first. Whoever has finished with an ended trail removes it.
  var trails: [Trail] = []
  private(set) var history: History = History()
  private var frame: Int = -1
  private var nextTrailID: Int = 0

  /// Records that the last frame was still on screen at `time`.
  func hold(until time: Double) {
    for trail in trails where trail.current.lastFrame == frame { trail.current.hold(until: time) }
  }

  func finish() {
    for trail in trails {
      if trail.current.lastFrame == frame { trail.current.reachRecordingEnd() }
      trail.hasEnded = true
    }
  }

  func add(_ searched: SearchedFrame) {
    frame += 1
    for trail in trails where !trail.hasEnded { trail.hasEnded = isLost(trail, at: searched.time) }
    var fresh: [Sighting] = searched.sightings
    var loose: [Trail] = []
    // The longest rests choose first, so that a ring passing over another cannot take its place.
    for trail in trails.filter({ !$0.hasEnded }).sorted(by: {
      $0.current.stay.seconds > $1.current.stay.seconds
    }) {
      if !confirmStill(trail, in: searched, fresh: &fresh) { loose.append(trail) }
    }
    link(&loose, to: &fresh, time: searched.time)
    for trail in loose { seek(trail, in: searched, fresh: fresh) }
    let room: Int = FollowingLimits.mostTrails - trails.count { !$0.hasEnded }
    for sighting in fresh.prefix(max(room, 0)) {
      trails.append(Trail(first: station(for: sighting, trailID: nextTrailID, time: searched.time)))
      nextTrailID += 1
    }
    history.append(
      Snapshot(
        frame: frame, time: searched.time,
        sightings: trails.map(\.current).filter { $0.lastFrame == frame }.map { ($0.latest, $0) },
        picture: searched.pyramid.levels.first {
          $0.scale >= searched.workingScale
            && $0.picture.width * $0.picture.height <= FollowingLimits.largestKeptAreaPx
        }))
  }

  private func station(for sighting: Sighting, trailID: Int, time: Double) -> Station {
    Station(sighting, trailID: trailID, frame: frame, time: time, isFirstFrame: frame == 0)
  }

  private func extend(_ trail: Trail, with sighting: Sighting, time: Double) {
    let next: Station = station(for: sighting, trailID: trail.id, time: time)
    if let haunted: Station = trail.stations.suffix(3).first(where: { $0.isGhost(sighting) }) {
      next.haunt(haunted)
    }
    trail.stations.append(next)
  }

  /// Whether the ring is where it was. If so, its sighting is taken out of `fresh`.
  private func confirmStill(_ trail: Trail, in searched: SearchedFrame, fresh: inout [Sighting]) -> Bool {
    let station: Station = trail.current
    let rim: Rim = station.latest.rim
    let change: ChangeMap.Change = searched.changes.change(
      along: rim.outer.scaled(by: 1 / searched.workingScale))
    // A ring this faint can fade away without changing any tile enough.
    let isTooFaint: Bool = station.stay.isClear && station.latest.contrast < FollowingLimits.faintLevels
    // One that has only just come may be creeping, by less than a change of shape.
    let isSettled: Bool = station.stay.seconds >= FollowingLimits.settledSeconds || !station.stay.isClear
    if station.lastFrame == frame - 1, !isTooFaint, change == .none || (change == .shade && isSettled) {
      let shaded: Sighting? = change == .shade ? Sighting(rim, in: searched.pyramid) : nil
      guard !(shaded.map(station.isGhost) ?? false) else { return false }
      fresh.removeAll { $0.rim.isSame(as: rim) }
      station.confirm(shaded, frame: frame)
      return true
    }
    guard searched.time - station.stay.until <= MotionLimits.longestBlinkSeconds,
      let sighting: Sighting = fresh.first(where: { $0.bounds.isStill(at: station.stay.pose) })
        ?? measureAgain(trail, in: searched, fresh: fresh),
      !station.isGhost(sighting)
    else { return false }
    fresh.removeAll { $0.rim.isSame(as: sighting.rim) }
    station.confirm(sighting, frame: frame)
    return true
  }

  /// Detection misses a ring that is fading or partly covered. Knowing where to look finds it.
  private func measureAgain(_ trail: Trail, in searched: SearchedFrame, fresh: [Sighting]) -> Sighting? {
    let station: Station = trail.current
    let rim: Rim = station.latest.rim
    guard station.stay.isClear,
      var again: Rim = rim.measuredAgain(at: rim.outer, capturePx: rim.scale, in: searched.pyramid),
      again.share >= FollowingLimits.leastKeptShare * rim.share,
      // A ring that has crept a little still has part of its rim where it was.
      !fresh.contains(where: {
        $0.rim.isSame(as: again) && $0.rim.share > again.share + DetectionLimits.clearlyMoreShare
      })
    else { return nil }
    // A letter that slips through detection once must not stay for good. What was followed here is no letter.
    again.isClear =
      again.isClear
      && (trail.stations.count > FollowingLimits.provenStations || !again.isLettering(in: searched.pyramid))
    let sighting: Sighting = Sighting(again, in: searched.pyramid)
    return sighting.bounds.isStill(at: station.stay.pose) ? sighting : nil
  }

  /// Links trails and sightings, cheapest pair first, and takes the linked ones out of both lists.
  private func link(_ loose: inout [Trail], to fresh: inout [Sighting], time: Double) {
    var links: [(price: Double, trail: Int, sighting: Int)] = []
    for (trailIndex, trail) in loose.enumerated() {
      let predicted: Pose = trail.prediction(at: time)
      for (index, sighting) in fresh.enumerated() {
        if let price: Double = price(of: sighting, following: trail, predicted: predicted) {
          links.append((price, trailIndex, index))
        }
      }
    }
    var (linkedTrails, linkedSightings): (Set<Int>, Set<Int>) = ([], [])
    for link in links.sorted(by: { $0.price < $1.price })
    where !linkedTrails.contains(link.trail) && !linkedSightings.contains(link.sighting) {
      linkedTrails.insert(link.trail)
      linkedSightings.insert(link.sighting)
      extend(loose[link.trail], with: fresh[link.sighting], time: time)
    }
    loose = loose.indices.filter { !linkedTrails.contains($0) }.map { loose[$0] }
    fresh = fresh.indices.filter { !linkedSightings.contains($0) }.map { fresh[$0] }
  }

  private func price(of sighting: Sighting, following trail: Trail, predicted: Pose) -> Double? {
    let last: Sighting = trail.current.latest
    let (old, new): (Pose, Pose) = (last.bounds, sighting.bounds)
    let size: Double = max(old.diameter, new.diameter)
    let travel: Double = min(
      new.distance(to: predicted), new.distance(to: old) + 0.25 * old.distance(to: predicted))
    var price: Double =
      FollowingLimits.travelPrice * log(1 + travel / size)
      + FollowingLimits.growthPrice * log(sizeRatio(old.diameter, new.diameter))
      + FollowingLimits.missedFramePrice * Double(min(frame - 1 - trail.current.lastFrame, 4))
      + FollowingLimits.lostRimPrice * Double(max(last.rim.share - sighting.rim.share, 0))
      + FollowingLimits.faintPrice * Double([last, sighting].count { !$0.rim.isClear })
    guard price < FollowingLimits.dearestLink else { return nil }
    let recolouring: Double = FollowingLimits.colourPrice * (1 - sighting.look.agreement(with: last.look))
    price +=
      new.distance(to: old) < 0.05 * size ? min(recolouring, FollowingLimits.dearestRecolouring) : recolouring
    return price < FollowingLimits.dearestLink ? price : nil
  }

  /// Looks for a moving ring where it should be by now.
  private func seek(_ trail: Trail, in searched: SearchedFrame, fresh: [Sighting]) {
    let last: Station = trail.current
    let predicted: Pose = trail.prediction(at: searched.time)
    if last.lastFrame == frame - 1, trail.stations.suffix(3).contains(where: \.stay.isClear),
      trail.stations.count > 1
    {
      let guess: Outline = Outline(
        centre: SIMD2(Float(predicted.x), Float(predicted.y)), radius: Float(predicted.radius))
      let capturePx: Float = min(
        Float(0.3 * predicted.distance(to: last.latest.bounds)) + 2, 0.15 * guess.radius)
      if let rim: Rim = last.latest.rim.measuredAgain(at: guess, capturePx: capturePx, in: searched.pyramid),
        !trails.contains(where: { $0.current.lastFrame == frame && $0.current.latest.rim.isSame(as: rim) }),
        !fresh.contains(where: { $0.rim.isSame(as: rim) })
      {
        let sighting: Sighting = Sighting(rim, in: searched.pyramid)
        if price(of: sighting, following: trail, predicted: predicted) != nil {
          extend(trail, with: sighting, time: searched.time)
        }
      }
    }
  }

  /// A ring that was still and has gone is gone. One in flight may be missed for a few frames of a slow
  /// recording.
  private func isLost(_ trail: Trail, at time: Double) -> Bool {
    let last: Station = trail.current
    let wasInFlight: Bool = trail.stations.count > 1 && last.firstFrame == last.lastFrame
    let goneSeconds: Double = time - last.stay.until
    guard wasInFlight else { return goneSeconds > MotionLimits.longestBlinkSeconds }
    let missedFewFrames: Bool = frame - 1 - last.lastFrame <= FollowingLimits.lostFrames
    return goneSeconds > (missedFewFrames ? FollowingLimits.longestLossSeconds : FollowingLimits.lostSeconds)
  }
}
