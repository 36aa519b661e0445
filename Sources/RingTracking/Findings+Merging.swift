import RingMotion

extension Findings {
  /// Adds what was found in one viewport, with each pose taken to the frame's pixels.
  mutating func append(_ part: Findings, mappedBy shifted: (Pose) -> Pose) {
    for var transition in part.transitions {
      (transition.from, transition.to) = (shifted(transition.from), shifted(transition.to))
      transition.tracks = transition.tracks.map { track in
        Track(
          role: track.role,
          samples: track.samples.map {
            Sample(time: $0.time, pose: shifted($0.pose), opacity: $0.opacity)
          })
      }
      transition.glitches = transition.glitches.map { glitch in
        var moved: Glitch = glitch
        (moved.before, moved.after) = (glitch.before.map(shifted), glitch.after.map(shifted))
        return moved
      }
      transitions.append(transition)
    }
    let listed: ArraySlice<RestingRing> = part.rests.prefix(Capacity.listedRests - rests.count)
    rests += listed.map {
      RestingRing(pose: shifted($0.pose), start: $0.start, end: $0.end, fate: $0.fate.mapped(by: shifted))
    }
    unlistedRestCount += part.unlistedRestCount + part.rests.count - listed.count
    biggestChanges = Array((biggestChanges + part.biggestChanges).prefix(Capacity.listedChanges))
    distinctFrameCount += part.distinctFrameCount
  }
}

extension RestingRing.Fate {
  fileprivate func mapped(by change: (Pose) -> Pose) -> RestingRing.Fate {
    switch self {
    case .stayed, .obscured, .nothingArrived: self
    case .followed(let pose): .followed(to: change(pose))
    case .matched(let pose, let likeness): .matched(to: change(pose), likeness: likeness)
    case .moved(let pose): .moved(to: change(pose))
    case .partOf(let pose): .partOf(change(pose))
    case .unlike(let pose, let likeness): .unlike(change(pose), likeness: likeness)
    case .unlinked(let pose): .unlinked(change(pose))
    case .partnerTaken(let pose): .partnerTaken(change(pose))
    }
  }
}
