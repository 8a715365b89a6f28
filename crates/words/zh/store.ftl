## Why the database cannot be used

store-no-home = 没有可以保存对局的主文件夹；请用 PARLOR_HOME 指定一个
store-damaged = { $path } 已损坏，未作改动；把它移走即可新建一个
store-read-only = { $path } 是只读的；请让它和所在的文件夹可写，或设置 PARLOR_HOME
store-newer = { $path } 来自更新版本的 Parlor，未作改动；请升级后使用
store-full = { $path } 所在的磁盘已满；请腾出一些空间
store-busy = { $path } 被另一个程序占用；请关闭它或重试
store-no-such-game = 没有第 { $id } 局；`parlor history` 可以列出对局
store-withheld = 浏览器不允许这个页面存储数据，无痕窗口或没有 https 时会这样
store-other = 无法使用 { $path }：{ $cause }
