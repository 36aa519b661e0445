/// Shares out the bytes that a page's pictures may take. Players ask in the page's order, so if there are
/// too many for all to have pictures, it is the passes that go without.
struct PictureBudget {
  /// Enough for about ten frames that can be made out.
  private static let minPlayerBytes: Int = 40_000
  /// A player that shows a fault gets this many times a pass's share.
  private static let faultWeight: Int = 2

  private var bytesLeft: Int
  private var weightLeft: Int

  /// - Parameter players: For each one to come, whether it shows a fault.
  init(bytes: Int, players: [Bool]) {
    bytesLeft = bytes
    weightLeft = players.map(Self.weight).reduce(0, +)
  }

  /// The next player's share, or nil if too little is left. What it does not `spend` goes to the others.
  mutating func share(showsFault: Bool) -> Int? {
    let weight: Int = Self.weight(showsFault)
    defer { weightLeft -= weight }
    guard bytesLeft >= Self.minPlayerBytes else { return nil }
    return max(bytesLeft * weight / max(weightLeft, weight), Self.minPlayerBytes)
  }

  mutating func spend(_ bytes: Int) { bytesLeft -= bytes }

  private static func weight(_ showsFault: Bool) -> Int { showsFault ? faultWeight : 1 }
}
