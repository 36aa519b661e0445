/// What was seen in one distinct frame.
struct Snapshot {
  let frame: Int
  /// Seconds from the recording's first frame.
  let time: Double
  let sightings: [(sighting: Sighting, station: Station)]
  /// A reduced copy, kept while the frame is recent.
  var picture: Level?
}

/// The recent distinct frames, within bounds of time and memory.
struct History {
  private(set) var snapshots: [Snapshot] = []
  private var sightingCount: Int = 0

  /// The frames that are still held.
  var frames: Range<Int> { (snapshots.first?.frame ?? 0)..<(snapshots.last.map { $0.frame + 1 } ?? 0) }

  subscript(frame: Int) -> Snapshot { snapshots[frame - snapshots[0].frame] }

  mutating func append(_ snapshot: Snapshot) {
    snapshots.append(snapshot)
    sightingCount += snapshot.sightings.count
    if let level: Level = snapshot.picture {
      let keptCount: Int = FollowingLimits.keptPictureBytes / (3 * level.picture.width * level.picture.height)
      if snapshots.count > keptCount { snapshots[snapshots.count - 1 - keptCount].picture = nil }
    }
    // The frame that was on screen when the history begins is part of it.
    while snapshots.count > 2,
      snapshots.count > FollowingLimits.mostSnapshots || sightingCount > FollowingLimits.mostSightings
        || snapshots[1].time < snapshot.time - FollowingLimits.historySeconds
    {
      sightingCount -= snapshots.removeFirst().sightings.count
    }
  }
}
