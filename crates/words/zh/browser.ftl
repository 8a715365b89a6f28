## In a browser

browser-keeps-games = 你的对局保存在这个浏览器里。无痕窗口关闭后不会保留；可以在历史记录中导出副本。
browser-fetching = 正在下载
browser-cannot-fetch = 无法下载 Parlor 的一部分。请检查网络；它会继续尝试。
browser-open-elsewhere = Parlor 已在另一个标签页中打开。同一时间只有一个能保存对局。
browser-move-here = 在这里继续
browser-stopped = Parlor 已停止：{ $cause }。对局已保存到最后一步。
browser-start-again = 重新启动
browser-no-drawing = Parlor 用 WebGL 绘图，但这个浏览器关闭了它：{ $cause }
browser-file-too-large = { $name } 超过了浏览器能接收的 { $most } MB；请在桌面版中导入
