import RingImaging
import RingMotion

/// Watches an element's two rectangles through a recording, and keeps what they show whenever they calm down.
///
/// The rest of the screen is not watched, so a spinner or a timer elsewhere does no harm.
struct RestWatch {
  private let rects: [Pose]
  private(set) var log = ChangeLog()
  private(set) var stills: [Still] = []
  /// The first crops of the last three spells. A spell is told from its neighbours once the next has ended.
  private var recent: [[Crop]] = []
  /// The looks of the stills with which the next may be compared.
  private var recentLooks: [[Look]] = []
  private var latestLooks: [(crop: Crop, look: Look)?] = [nil, nil]

  init(route: Route) { rects = [route.from, route.to] }

  mutating func add(_ picture: Pyramid, at time: Double) {
    let crops: [Crop] = rects.map { Crop(of: $0, in: picture) }
    let change: Double =
      recent.last.map { zip($0, crops).reduce(0) { $0 + $1.0.change(from: $1.1) } } ?? .infinity
    guard change >= NamingLimits.spellLevels else { return log.extend(to: time) }
    log.begin(at: time, change: recent.isEmpty ? 0 : change)
    recent.append(crops)
    if recent.count == 3 { consider(spell: log.spells.count - 3, crops: recent.removeFirst()) }
  }

  mutating func finish() {
    for (index, crops) in recent.enumerated() {
      consider(spell: log.spells.count - recent.count + index, crops: crops)
    }
    recent = []
  }

  /// A rest may last a single frame, as where a motion turns back, so every lull counts.
  private mutating func consider(spell: Int, crops: [Crop]) {
    let isAtEnd: Bool = spell == 0 || spell == log.spells.count - 1
    guard
      isAtEnd || log.seconds(of: spell) >= NamingLimits.minStillSeconds
        || log.speed(of: spell) <= min(log.speed(of: spell - 1), log.speed(of: spell + 1))
    else { return }
    let looks: [Look] = crops.indices.map { index in
      if let (crop, look) = latestLooks[index], crop.change(from: crops[index]) < NamingLimits.sameLookLevels
      {
        return look
      }
      let look = Look(crops[index], aspect: rects[index].aspect, otherAspect: rects[1 - index].aspect)
      latestLooks[index] = (crops[index], look)
      return look
    }
    let comparisons: [StillComparison] = zip(stills.reversed(), recentLooks.reversed()).map {
      still, earlier in
      StillComparison(of: earlier, and: looks, seconds: log.spells[spell].start - log.end(of: still.spell))
    }
    stills.append(Still(spell: spell, looks: looks.map(\.summary), comparisons: comparisons))
    recentLooks = (recentLooks + [looks]).suffix(NamingLimits.maxStillsPassed)
  }
}
